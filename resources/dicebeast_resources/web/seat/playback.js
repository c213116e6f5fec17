// Plays the steps of each view in order. The log and the plates keep pace with the board.

import { BoardPlayer } from "../board/player.js";
import { byId } from "../shared/dom.js";
import { wearLook } from "../shared/look.js";
import { followPosters, showVictory } from "./posters.js";
import { loadSounds, playSound } from "./sound.js";
import { change, loadDrawings, pictureAddress, state } from "./state.js";

const MOST_LINES = 300;
let lineNumber = 0;

const numbered = (lines) => lines.map((line) => ({ ...line, number: lineNumber++ }));

function onCue({ view, lines }) {
  if (!state.view?.board) return; // the GM holds the screen
  change({ board: view ?? state.board, log: [...state.log, ...numbered(lines)].slice(-MOST_LINES) });
}

const player = new BoardPlayer(byId("board"), { loadDrawings, pictureUrl: pictureAddress, onCue, onSound: playSound });

// The step's script, with each line of the log in the cue that reveals it, and a last cue for the board afterwards.
function withLines({ script, log, board }) {
  const linesOf = (index) => log.filter(({ cue }) => cue === index);
  const cues = script.cues.map((cue, index) => ({ ...cue, lines: linesOf(index) }));
  return { ...script, cues: [...cues, { at: script.length, view: board, lines: linesOf(undefined) }] };
}

function settle() {
  if (player.busy || !state.view) return;
  change({ playing: false, board: state.view.board });
  showVictory();
}

// Takes a new view, with any other changes that must be drawn together with it.
export function follow(view, changes) {
  Object.assign(state, changes, { view });
  player.speed = view.speed ?? 1;
  wearLook(view.look, pictureAddress);
  followPosters(view);
  for (const step of view.steps) {
    if (step.jump) Object.assign(state, { board: step.board, log: numbered(step.log) });
    loadSounds(step.script);
    state.playing = !step.jump;
    (step.jump ? player.jump({ ...step.script, cues: [] }) : player.play(withLines(step))).then(settle);
  }
  if (!view.board) player.skip();
  change({ board: state.playing && view.board ? state.board ?? view.board : view.board });
}

export const skip = () => player.skip();
