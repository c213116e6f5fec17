// The pages with no battle on them: picking a trainer, waiting, and what to do when there is nothing to show.

import { h } from "../shared/dom.js";
import { send } from "./connection.js";
import { change, state } from "./state.js";

const notice = (title, advice, ...rest) => [h("i.emblem"), h("h1", title), advice && h("p.muted", advice), ...rest];
const dots = () => h("span.dots", { "aria-hidden": true }, h("i"), h("i"), h("i"));

function lobby({ campaign, trainers }) {
  if (!trainers.length) return notice(campaign, "There is nobody to play yet. Ask your GM to add you.");
  const button = ({ key, name, taken }) => h("button.trainer",
    { key, "aria-label": name, disabled: !state.online, onclick: () => send({ type: "claim", trainer: key }) },
    h("span.initial", [...name][0]), h("b", name), taken && h("small", "Has a player"));
  return notice(campaign, "Who are you playing?", h(".trainers", trainers.map(button)));
}

function waiting({ trainer }) {
  const back = h("button", { onclick: () => send({ type: "leave" }) }, "Pick someone else");
  return notice(trainer, "Waiting for the GM to let you in.", dots(), back);
}

function noBattle() {
  if (state.view.screen === "hold") return notice("One moment", "The GM is holding the screen.", dots());
  const team = state.team && h("button.primary", { onclick: () => change({ tab: "team" }) }, `See my ${state.team.words.team}`);
  return notice("No battle yet", "It will appear here as soon as the GM starts one.", team);
}

export function noticePage() {
  const { joining, view } = state;
  if (joining?.type === "goodbye") return notice("You have left the table", joining.text);
  if (joining) return joining.type === "lobby" ? lobby(joining) : waiting(joining);
  if (view) return noBattle();
  return notice("Connecting", "Stay on the same Wi-Fi as the GM's computer.", dots());
}
