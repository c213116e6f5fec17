// Plays the steps of each view in order. The log and health keep pace with the board.

import { change, state } from "./state.js";

const MOST_LINES = 300;
const MOST_BEHIND = 12; // steps; a page that falls further behind catches up at once

let steps = [];
let lineNumber = 0;

const numbered = (lines) => lines.map((line) => ({ ...line, number: lineNumber++ }));
const logWith = (lines) => [...state.log, ...numbered(lines)].slice(-MOST_LINES);

export function follow(view) {
  for (const step of view.steps) change({ board: step.board, log: step.jump ? numbered(step.log) : logWith(step.log) });
  change({ board: view.board });
}

export function skip() {}
