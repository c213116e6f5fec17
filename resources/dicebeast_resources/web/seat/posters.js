// What is shown over the board or in its place: the intro, the victory, standby and hold cards, and rolls that are on air.

import { BoardPlayer } from "../board/player.js";
import { byId } from "../shared/dom.js";
import { loadDrawings, pictureAddress } from "./state.js";

const ENTRANCE = 1.2; // seconds for which the intro stays even if play begins, as on the Stage

// A canvas that shows one script at a time. A tap puts it away.
class Cover {
  constructor(id) {
    this.canvas = byId(id);
    this.player = new BoardPlayer(this.canvas, { loadDrawings, pictureUrl: pictureAddress });
    this.canvas.onclick = () => this.hide();
  }

  show(script, seconds) {
    clearTimeout(this.timer);
    this.canvas.hidden = false;
    this.since = performance.now();
    this.player.jump(script);
    if (seconds) this.hideAfter(seconds);
  }

  // Hides it once it has shown for so long.
  hideAfter(seconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.hide(), this.since + seconds * 1000 - performance.now());
  }

  hide() {
    this.canvas.hidden = true;
  }
}

const standby = new BoardPlayer(byId("standby"), { loadDrawings, pictureUrl: pictureAddress });
const poster = new Cover("poster");
const aired = new Cover("aired");
let victory = null; // its script, until the board has played out

export function followPosters(view) {
  if (view.poster) standby.jump(view.poster);
  if (view.screen === "hold") aired.hide();
  for (const step of view.steps) {
    victory = step.victory;
    if (step.intro) poster.show(step.intro, step.intro.seconds);
    else if (step.jump) poster.hide();
    else poster.hideAfter(ENTRANCE);
    if (!step.jump && step.log.length) aired.hide(); // it would hide the play
  }
}

export function showVictory() {
  if (victory) poster.show(victory);
  victory = null;
}

export function showRoll({ script, said, seconds }) {
  aired.canvas.setAttribute("aria-label", said);
  aired.show(script, seconds);
}
