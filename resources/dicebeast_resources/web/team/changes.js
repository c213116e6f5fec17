// Asks for changes to the team, and shows those that wait for the GM.

import { send, submit } from "../seat/connection.js";
import { state, toast } from "../seat/state.js";
import { h } from "../shared/dom.js";

export const money = (amount) => `${amount < 0 ? "−" : ""}$${Math.abs(amount).toLocaleString("en")}`;

// `change` is { verb, creature, what, amount }, as in docs/web.md.
export function ask(change) {
  submit({ type: "change", request: crypto.getRandomValues(new Uint32Array(2)).join("-"), ...change });
}

// A button that asks for one change.
export function changeButton(selector, name, change, { label = name, enabled = true } = {}) {
  return h(selector, { "aria-label": name, disabled: !enabled || Boolean(state.team.locked), onclick: () => ask(change) }, label);
}

export function tellOutcomes(before, requests) {
  const waited = new Set(before.filter(({ outcome }) => outcome === "waiting").map(({ id }) => id));
  for (const { id, label, outcome, reason } of requests.filter((request) => waited.has(request.id))) {
    if (outcome === "approved") toast(`Approved: ${label}.`);
    if (outcome === "declined") toast(`Not approved: ${label}. ${reason}`);
  }
}

export function waitingChanges() {
  if (state.team.locked) return h(".waiting", h("p", state.team.locked));
  const waiting = state.team.requests.filter(({ outcome }) => outcome === "waiting");
  const line = ({ id, label }) => h("li", { key: id }, h("span", label),
    h("button.small", { "aria-label": `Cancel: ${label}`, onclick: () => send({ type: "cancel", change: id }) }, "Cancel"));
  return waiting.length > 0 && h(".waiting", h("h3", "Waiting for the GM"), h("ul", waiting.reverse().map(line)));
}
