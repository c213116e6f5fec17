// One creature between battles: its place in the party, its sheet, and the moves that it knows and could learn.

import { effectsOf, summary } from "../seat/details.js";
import { closePopup, openPopup } from "../seat/popup.js";
import { state } from "../seat/state.js";
import { chips } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { ask, changeButton } from "./changes.js";
import { openSheet, sheetTable, turnTo } from "./sheet.js";

function moveRow(move, action) {
  const numbers = !move.text.toLowerCase().includes(move.numbers.toLowerCase()) && move.numbers;
  return h(".row", { key: move.id },
    h(".about",
      h("span.heading", h("b", move.name), chips(move.types, "types")),
      h("span.text", [move.when, numbers].filter(Boolean).join(" · ")),
      h("span.text", move.text)),
    action);
}

function lessons({ id, card }) {
  const teach = (move, forgotten = "") => () => {
    ask({ verb: "learn", creature: id, what: move.id, instead_of: forgotten });
    closePopup();
  };
  const forget = (move, old) => h("button.small", { "aria-label": `Forget ${old.name}`, onclick: teach(move, old.id) }, "Forget");
  const whichToForget = (move) => () => [
    `Forget which move for ${move.name}?`,
    openSheet()?.moves.map((old) => moveRow(old, forget(move, old))),
    h("button", { onclick: teach(move) }, "Keep them all"),
  ];
  const learn = (move) => (openSheet().must_forget ? () => openPopup(whichToForget(move)) : teach(move));
  const button = (move) => move.ready
    ? h("button.small", { "aria-label": `Learn ${move.name}`, onclick: learn(move) }, "Learn")
    : h("span.badge", "Later");
  return [`Teach ${card.name}`, openSheet()?.lessons.map((move) => moveRow(move, button(move)))];
}

function placing({ id }) {
  const { party } = state.team;
  const place = party.findIndex((each) => each.id === id);
  const button = (name, verb, enabled) => changeButton("button.small", name, { verb, creature: id }, { enabled });
  return h(".menus", place < 0
    ? button("Move to the party", "party", true)
    : [button("Make the lead", "lead", place > 0), state.team.has_box && button("Move to the box", "box", party.length > 1)]);
}

function movesSection(creature, { moves, lessons: { length } }) {
  const forget = (move) => changeButton("button.small", `Forget ${move.name}`,
    { verb: "forget", creature: creature.id, what: move.id }, { label: "Forget", enabled: moves.length > 1 });
  const onclick = () => openPopup(() => lessons(creature));
  return moves.length + length > 0 && h("section", h("h3", "Moves"), moves.map((move) => moveRow(move, forget(move))),
    length > 0 && h("button", { disabled: Boolean(state.team.locked), onclick }, "Learn a move"));
}

export function creaturePage(creature) {
  const { card, caption } = creature;
  const moves = openSheet() && movesSection(creature, openSheet());
  return [
    h(".question", h("h1", card.name), h("button.small", { onclick: () => turnTo({ part: "party" }) }, "Back")),
    h(".halves",
      h("section", summary(card, caption), effectsOf(card), placing(creature), moves && sheetTable()),
      moves || h("section", sheetTable())),
  ];
}
