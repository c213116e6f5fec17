// The bag and the shop.

import { face, healthOf } from "../seat/details.js";
import { closePopup, openPopup } from "../seat/popup.js";
import { change, state } from "../seat/state.js";
import { chips } from "../shared/cards.js";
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

function useButton(item) {
  const use = (creature) => () => {
    ask({ verb: "use", creature, what: item.id });
    closePopup();
  };
  const choice = ({ id, card }) => h(".row.slot", { key: id },
    h("button.member", { "aria-label": card.name, onclick: use(id) }, face(card),
      h("span.about", h("b.name", card.name), chips(card.chips, "types"), healthOf(card))));
  const [verb, question] = item.only_held ? ["Give", `Who holds ${item.name}?`] : ["Use", `Use ${item.name} on…`];
  const onclick = () => openPopup(() => state.team && [question, h(".list", [...state.team.party, ...state.team.box].map(choice))]);
  return h("button.small", { "aria-label": `${verb} ${item.name}`, disabled: Boolean(state.team.locked), onclick }, verb);
}

function itemRow(item, verb, name, label, enabled) {
  const properties = { "aria-label": `${name} ${item.name}`, disabled: !enabled || Boolean(state.team.locked) };
  return h(".row", { key: item.id },
    h(".about",
      h("span.heading", h("b", item.name), item.held > 0 && h("span.badge", `×${item.held}`)),
      h("span.text", item.text)),
    verb === "sell" && !item.is_ball && useButton(item),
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
    h("input", { key: "search", type: "search", value: search, placeholder: "Search the shop", "aria-label": "Search the shop", oninput }),
    stock.length
      ? h(".list", stock.map((item) => itemRow(item, "buy", "Buy", money(item.price), item.price <= state.team.money)))
      : h("p.muted", "The shop has nothing like that."),
  ];
}
