// The strip under the thumb: whatever the battle is waiting for.

import { h } from "../shared/dom.js";
import { decisionPrompt } from "./decision.js";
import { skip } from "./playback.js";
import { rollPrompt } from "./roll.js";
import { change, state } from "./state.js";

const names = new Intl.ListFormat("en-GB");
const status = (title, advice, action) => h(".question.status", h("h2", title, advice && h("small", advice)), action);

function outcome({ winner, text }) {
  const { side } = state.board;
  const title = side !== null && winner === side ? "Victory!" : text;
  const team = state.team && h("button.small", { onclick: () => change({ tab: "team" }) }, `See my ${state.team.words.team}`);
  return status(title, "The battle is over.", team);
}

// A request would give away the steps that are still playing, so it waits for them.
export function prompt() {
  const { requests, awaited, paused, computer } = state.view;
  if (state.playing) return status("Playing…", "", h("button.small.skip", { onclick: skip }, "Skip"));
  if (state.board.outcome) return outcome(state.board.outcome);
  if (paused) return status("Paused", "The GM has paused the battle.");
  const others = awaited.filter((name) => name !== state.seat.trainer);
  const waiting = others.length ? `Waiting for ${names.format(others)}.` : "";
  const roll = requests.find(({ type }) => type === "roll");
  if (roll) return rollPrompt(roll);
  if (requests.length) return decisionPrompt(requests, waiting);
  return status(waiting.slice(0, -1) || "One moment…", computer && "The computer is playing for you.");
}

export const isMyTurn = () => Boolean(state.view?.requests.some((request) => !request.sealed)) && !state.view.paused;
