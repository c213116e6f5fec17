// Tells a player what the GM has given them: money, items, levels and new creatures.

import { face } from "../seat/details.js";
import { closePopup, openPopup } from "../seat/popup.js";
import { change, state } from "../seat/state.js";
import { h } from "../shared/dom.js";
import { money } from "./changes.js";

const everyone = ({ party, box }) => [...party, ...box];
const gain = (card, title, text) => h(".row", card && face(card), h(".about", h("b", title), text && h("span.accent_text", text)));

function growth(old, { card, to_spend: points }) {
  if (!old) return gain(card, card.name, "Joins you");
  const rank = old.card.rank !== card.rank && `${old.card.rank} → ${card.rank}`;
  const news = [rank, points && points !== old.to_spend && `${points} to spend`].filter(Boolean);
  return news.length > 0 && gain(card, card.name, news.join(" · "));
}

function gains(before, team) {
  const more = ({ id, held }) => held - (before.items.find((item) => item.id === id)?.held ?? 0);
  return [
    team.money > before.money && gain(null, `+${money(team.money - before.money)}`),
    ...team.items.map((item) => more(item) > 0 && gain(null, `${item.name} ×${more(item)}`)),
    ...everyone(team).map((member) => growth(everyone(before).find(({ id }) => id === member.id), member)),
  ].filter(Boolean);
}

// What follows from the player's own requests is no reward, and nothing may cover a battle or another panel.
export function tellRewards(before, team) {
  const asked = (each) => JSON.stringify(each.requests);
  if (!before || !team || team.locked || state.popup || asked(before) !== asked(team) || !gains(before, team).length) return;
  const see = () => {
    closePopup();
    change({ tab: "team", teamPage: { part: "party" } });
  };
  openPopup(() => {
    const rows = state.team ? gains(before, state.team) : []; // none if the GM undoes it
    const button = state.tab !== "team" && h("button.primary", { onclick: see }, `See my ${team.words.team}`);
    return rows.length > 0 && ["Rewards", h(".list", rows), button];
  });
}
