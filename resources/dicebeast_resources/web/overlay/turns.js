// The turn order, and the moves on offer for chat.

import { portrait } from "../shared/cards.js";
import { h } from "../shared/dom.js";

const MOST_LARGE = 16;

export const isCrowded = (order) => order.flat().length > MOST_LARGE;

function turn({ name, side, able, acting, ...facts }) {
  const state = acting ? "acting" : !able && "out";
  return h("span.turn", { class: state, "data-side": side, role: "img", "aria-label": name }, portrait(facts.portrait));
}

// Those who act together share a capsule.
export const turnOrder = (order) => order.map((group) => (group.length > 1 ? h("span.together", group.map(turn)) : turn(group[0])));

export function choices({ heading, moves, targets }) {
  const entry = ({ key, name, refused }) => h("p", { class: refused && "refused" }, h("b", key), h("span.name", name));
  return [h("h2", heading), h(".offered", moves.map(entry)), targets.length > 0 && h(".targets", targets.map(entry))];
}
