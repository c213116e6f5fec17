// A side on the overlay: its name and team, and a card for each creature on the field.

import { chips, health, meter, portrait, teamPips } from "../shared/cards.js";
import { h } from "../shared/dom.js";

// Its number is its key, so that a new one floats again.
function floatingText({ number, text, colour }) {
  return h("span.shout", { key: number, class: text.length > 5 && "long", style: { color: colour } }, text);
}

function card(facts) {
  const { slot, name, rank, shout, acting, body, moves, meters, ball, caught } = facts;
  const equipment = ["ability", "item"].flatMap((kind) => {
    return facts[kind].map(({ label, help }) => h("span", { class: kind, title: help }, label));
  });
  const onanimationstart = ({ animationName, currentTarget }) => animationName === "float" && shout?.shakes && shake(currentTarget);
  return h("article.card", { key: `${slot} ${name} ${facts.portrait}`, class: caught ? "caught" : acting && "acting", onanimationstart },
    h(".face", { class: facts.mirrored && "mirrored" }, portrait(facts.portrait), ball && h("img.ball", { src: ball, alt: "" })),
    h(".facts",
      h(".heading", h("span.name", name), chips(facts.types, "types"), h("span.rank", rank)),
      caught ? h("b.taken", "Caught!") : health(facts.share, facts.hp),
      h(".meters", meters.map(meter)),
      h(".equipment", equipment),
      chips(facts.chips, "conditions"),
      h(".moves", moves.map((move) => h("span.move", move)))),
    body && h("img.body", { src: body, alt: "Wounds" }),
    shout && !caught && floatingText(shout));
}

function shake(element) {
  if (document.body.classList.contains("calm")) return;
  element.animate([0, -0.5, 0.45, -0.3, 0.15, 0].map((em) => ({ transform: `translateX(${em}em)` })), 380);
}

export const crowdOf = ({ cards: { length } }) => (length > 12 ? "horde" : length > 4 ? "many" : length > 2 ? "some" : "few");

export function side({ name, team, effects, cards }) {
  return [h("header", h("span.name", name), teamPips(team)), h(".effects", chips(effects)), h(".cards", cards.map(card))];
}
