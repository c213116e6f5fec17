// The names, health and effects of the creatures on the field, and the banners over the board.

import { chips, meter, teamPips } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { cardDetails, explained, face, healthOf } from "./details.js";
import { openPopup } from "./popup.js";
import { state } from "./state.js";

const LETTERS_OVER_THE_BOARD = 32;

const isOwn = (card) => state.view.own.includes(card.id);
export const cardById = (id) => state.board?.cards.find((card) => card.id === id);
export const showCard = (id) => openPopup(() => cardById(id) && cardDetails(cardById(id)));

// A player's own creatures are marked only where they stand among others'. A foe shows its types, to choose a move by.
function plate(card, _, allies) {
  const own = isOwn(card) && !allies.every(isOwn);
  const marks = [isOwn(card) && "own", own && "yours", card.id === state.board.acting && "acting", !card.able && "out"];
  const properties = { key: card.id, class: marks.filter(Boolean).join(" "), onclick: () => showCard(card.id) };
  return h("button.plate", { ...properties, "aria-label": `About ${card.name}, ${card.hp_text}` },
    h("span.heading", h("b.name", card.name), own && h("span.mark", "Yours"),
      card.rank && h("span.rank", card.rank), card.side !== state.board.side && chips(card.types, "types")),
    healthOf(card),
    card.meters.length > 0 && h("span.meters", card.meters.map(meter)),
    chips(card.chips));
}

const knownOn = (side) => state.board.cards.filter((card) => card.side === side && card.place !== "gone");

function sideDetails(side) {
  const member = (card) => h("button.member", { key: card.id, class: !card.able && "out", onclick: () => showCard(card.id) },
    face(card), h("span.about", h("b.name", card.name), healthOf(card), chips(card.chips)));
  return state.board && [state.board.sides[side], explained(state.board.side_effects[side]), knownOn(side).map(member)];
}

function sidePlates(name, side) {
  const known = knownOn(side);
  const active = known.filter((card) => card.place === "active").sort((one, other) => one.slot - other.slot);
  const team = known.map((card) => (card.place === "caught" ? "caught" : !card.able ? "out" : card.place === "active" ? "active" : "ready"));
  return h(".side", { "data-side": side, class: active.length > 2 && "crowded" },
    h("button.roster", { "aria-label": `About ${name}'s side`, onclick: () => openPopup(() => sideDetails(side)) },
      h("span.name", name), teamPips(team), chips(state.board.side_effects[side])),
    active.map(plate));
}

export const plates = () => state.board.sides.map(sidePlates);

function roundDetails() {
  if (!state.board) return null;
  const { round, field, order } = state.board;
  const groups = order.map((ids) => ids.map((id) => cardById(id)?.name).filter(Boolean).join(", ")).filter(Boolean);
  const turns = groups.length > 0 && [h("h3", "Order of play"), h("ol", groups.map((names) => h("li", names)))];
  return [`Round ${round}`, field.length ? explained(field) : h("p.muted", "Nothing affects the whole field."), turns];
}

// As many of the field's effects as fit on one line, and a count of the rest.
export function banners() {
  const { round, field, outcome } = state.board;
  let letters = 0;
  const fitting = field.filter(({ label }) => (letters += label.length + 3) <= LETTERS_OVER_THE_BOARD);
  const more = field.length - fitting.length;
  return !outcome && h("button.field", { onclick: () => openPopup(roundDetails) },
    round > 0 && h("span.round", `Round ${round}`), chips(fitting), more > 0 && h("span.round", `+${more}`));
}
