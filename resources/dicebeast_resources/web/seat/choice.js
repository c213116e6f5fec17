// The large button for a move, an item or a creature.

import { chips } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { explained, face, healthOf } from "./details.js";
import { cardById, showCard } from "./plates.js";
import { openPopup } from "./popup.js";
import { state } from "./state.js";

const DOUBLE_TAP_MS = 350;
let lastTap = -Infinity;
let byFinger = false;
addEventListener("pointerdown", (event) => { byFinger = event.pointerType === "touch"; });

// The second tap of a double tap would land on whatever button came next.
export const singleTap = (action) => (event) => {
  if (event.detail > 1 || (byFinger && event.timeStamp - lastTap < DOUBLE_TAP_MS)) return;
  lastTap = event.timeStamp;
  action();
};

const oddsLines = (odds) => odds.length > 0 && h("span.odds", odds.map(({ text, tone }) => h("span", { class: tone }, text)));

function choiceDetails({ name, text, help, menu, refusal, chips: list }, odds) {
  const lines = [!help?.includes(text) && text, help].filter(Boolean).map((line) => h("p", line));
  const noOdds = !menu && state.view && h("small", state.view.no_odds);
  return [name, explained(list), lines, refusal && h("p.bad", refusal), oddsLines(odds) || noOdds];
}

// `choice` is as in docs/web.md. `card` is the id of the creature that it stands for, if any.
export function choiceButton(choice, { card: id, odds = [], chosen, onPick }) {
  const { name, text, refusal } = choice;
  const card = cardById(id);
  const explain = () => (card ? showCard(id) : openPopup(() => choiceDetails(choice, odds)));
  const colour = (card?.types[0] ?? choice.chips[0])?.colour ?? "var(--line)";
  const words = card
    ? [h("span.heading", face(card), h("span.about", healthOf(card), chips(card.types))), chips(card.chips)]
    : [chips(choice.chips), h("span.text", text)];
  return h(".choice", { key: `${name} ${id}`, style: { "--tint": colour } },
    h("button.pick",
      { "aria-label": name, "aria-pressed": Boolean(chosen), disabled: Boolean(refusal), onclick: singleTap(onPick) },
      h("span.about", h("b.name", name), refusal ? h("span.text", refusal) : [words, oddsLines(odds)])),
    h("button.explain", { "aria-label": `Explain ${name}`, onclick: explain }, h("i", "i")));
}
