// The dice on the overlay. Rolls with the same `run` lie together over one caption.

import { h, render } from "../shared/dom.js";

function handful({ place, landed, dice, said }) {
  const die = (picture, index) => h("i.die", { style: { "background-image": `url("${picture}")`, "--nth": index } });
  return h(".handful", { key: `${place} ${dice}`, class: landed ? "landed" : "flying", "aria-label": said }, dice.map(die));
}

function run(rolls) {
  const [{ run: key, title, total }] = rolls;
  return h("figure.run", { key }, h(".handfuls", rolls.map(handful)), h("figcaption", h("span", title), h("b", total)));
}

export function showDice(element, rolls) {
  const starts = [...new Set(rolls.map((roll) => roll.run))];
  const runs = starts.map((start) => rolls.filter((roll) => roll.run === start));
  const room = runs.reduce((sum, each) => sum + Math.max(1.5, each.flatMap((roll) => roll.dice).length), 0);
  element.dataset.crowd = room > 8 ? "many" : room > 4.5 ? "some" : "few";
  render(element, runs.map(run));
}
