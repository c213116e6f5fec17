// All that the seat knows of a creature, with each effect explained.

import { chip, chips, health, meter, portrait } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { pictureAddress } from "./state.js";

export const face = (card) => h("span.face", card.portrait && portrait(pictureAddress(card.portrait)));
export const healthOf = (card) => health(card.hp_bar ? card.hp / Math.max(1, card.max_hp) : null, card.hp_text);

export function explained(list) {
  return list.length > 0 && h("dl.explained", list.map((each) => h("div", h("dt", chip(each)), h("dd", each.help))));
}

export function facts(pairs, className = "facts") {
  return pairs.length > 0 && h("dl", { class: className }, pairs.map(([name, value]) => {
    return h("div", { class: String(value).length > 14 && "long" }, h("dt", name), h("dd", String(value)));
  }));
}

export function summary(card, caption) {
  return h(".summary", face(card),
    h(".about", caption && h("span.muted", caption), chips(card.types, "types"), healthOf(card), card.meters.map(meter)));
}

export const effectsOf = (card) => explained([card.ability, card.item, ...card.chips].filter(Boolean));

export function cardDetails(card) {
  const wounded = card.body.filter((part) => part.wounds.length || part.useless);
  const wounds = wounded.map((part) => [part.name, [...part.wounds, ...(part.useless ? ["useless"] : [])].join(", ")]);
  return [
    card.name,
    summary(card, [card.owner, card.rank].filter(Boolean).join(" · ")),
    effectsOf(card),
    facts(card.stats),
    wounds.length > 0 && [h("h3", "Wounds"), facts(wounds)],
    card.moves.length > 0 && [h("h3", "Moves"), h("p.chips", card.moves.map((move) => h("span.badge", move)))],
  ];
}
