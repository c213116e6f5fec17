// All that the page knows. `change` is the one way to alter it, and redraws the page.

import { drawingsFrom } from "../shared/drawings.js";

export const state = {
  online: false,
  joining: null, // the last `lobby`, `waiting` or `goodbye`, until a `welcome`
  seat: null, // the `welcome`
  view: null, // the last `view`
  board: null, // what is on show, which lags behind the view while steps play
  log: [],
  playing: false,
  unanswered: [], // messages that the GM's computer has yet to acknowledge
  tab: "battle",
  picked: {}, // how far a decision has been narrowed down: { decision, menu, choice, stance, dice }
  team: null, // the last `team`
  teamPage: { part: "party" }, // or "bag", "shop" or "trainer"; with `creature` once one is opened
  popup: null, // a function that describes it, so that it stays up to date
  toast: "",
  sound: false,
};

const TOAST_MS = 4500;
let draw = () => {};
let toastTimer = 0;

export function drawWith(drawPage) {
  draw = drawPage;
  draw();
}

export function change(changes) {
  Object.assign(state, changes);
  draw();
}

export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: "" }), TOAST_MS);
  change({ toast: text });
}

export const pictureAddress = (name) => `${state.seat.files}pictures/${name}`;
export const loadDrawings = drawingsFrom(() => state.seat.files);
