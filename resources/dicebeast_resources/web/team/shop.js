// The bag and the shop.

import { closePopup, openPopup } from "../seat/popup.js";
import { change, state } from "../seat/state.js";
import { h } from "../shared/dom.js";
import { ask, money } from "./changes.js";

function counter(id, verb) {
  let amount = 1;
  const count = (by) => () => {
    amount += by;
    change({});
  };
  const confirm = () => {
    ask({ verb, what: id, amount });
    closePopup();
  };
  return () => {
    const item = state.team?.items.find((each) => each.id === id);
    if (!item) return null;
    const most = verb === "buy" ? Math.floor(state.team.money / item.price) : item.held;
    return [
      item.name,
      h("p", item.text),
      h("p.muted", `You have ${money(state.team.money)}, and ${item.held || "none"} in the bag.`),
      h(".counter",
        h("button.step", { "aria-label": "Fewer", disabled: amount <= 1, onclick: count(-1) }, "−"),
        h("output", `${amount}`),
        h("button.step", { "aria-label": "More", disabled: amount >= most, onclick: count(1) }, "+"),
        h("button.primary", { disabled: amount > most, onclick: confirm },
          `${verb === "buy" ? "Buy" : "Sell"} for ${money(item.price * amount)}`)),
    ];
  };
}

function itemRow(item, verb, name, label, enabled) {
  const properties = { "aria-label": `${name} ${item.name}`, disabled: !enabled || Boolean(state.team.locked) };
  return h(".row", { key: item.id },
    h(".about",
      h("span.heading", h("b", item.name), item.held > 0 && h("span.badge", `×${item.held}`)),
      h("span.text", item.text)),
    item.price > 0 && h("button.small", { ...properties, onclick: () => openPopup(counter(item.id, verb)) }, label));
}

export function bag() {
  const held = state.team.items.filter((item) => item.held);
  if (!held.length) return h("p.muted", "The bag is empty. Buy something from the shop.");
  return h(".list", held.map((item) => itemRow(item, "sell", "Sell", "Sell", true)));
}

export function shop() {
  const search = state.teamPage.search ?? "";
  const stock = state.team.items.filter((item) => item.price && item.name.toLowerCase().includes(search.trim().toLowerCase()));
  const oninput = ({ target }) => change({ teamPage: { ...state.teamPage, search: target.value } });
  return [
    h("input", { key: "search", type: "search", placeholder: "Search the shop", "aria-label": "Search the shop", oninput }),
    stock.length
      ? h(".list", stock.map((item) => itemRow(item, "buy", "Buy", money(item.price), item.price <= state.team.money)))
      : h("p.muted", "The shop has nothing like that."),
  ];
}
