// Plays scripts on a canvas, one after another. It knows no rule and decides no motion; see docs/show.md.

import { poseAt, readTracks } from "./keys.js";
import { Pictures } from "./pictures.js";

const LONGEST_FRAME = 0.1; // after a stall the animation resumes, rather than leaping ahead
const MOST_WAITING = 12; // a page that is further behind than this catches up at once

export class BoardPlayer {
  // The page's CSS must set the canvas's width and height (or aspect-ratio), and may set its font. The board is centred in it.
  //   loadDrawings(digests) resolves to {digest: drawing}; pictureUrl(id) is the address of a user's picture.
  //   onCue({at, caption, view}, index) is called as each event is revealed, and onSound(name) as a sound is due.
  constructor(canvas, { loadDrawings, pictureUrl, onCue = () => {}, onSound = () => {} }) {
    Object.assign(this, { canvas, onCue, onSound });
    this.speed = 1;
    this.calm = matchMedia("(prefers-reduced-motion: reduce)").matches; // animated pictures then stand still
    this.pictures = new Pictures({ loadDrawings, pictureUrl, font: getComputedStyle(canvas).fontFamily });
    this.waiting = [];
    this.current = null;
    this.frame = 0;
    new ResizeObserver(() => this.advance(0)).observe(canvas);
    // A hidden page gets no frames, and must not fall behind.
    document.addEventListener("visibilitychange", () => document.hidden && this.skip());
  }

  get busy() {
    return this.waiting.length > 0 || this.current?.over === false;
  }

  // Plays a script after those before it. Resolves when it has played, or been skipped or dropped.
  // `startAt()` gives the seconds into it at which to begin.
  play(script, startAt = () => 0) {
    return new Promise((resolve) => {
      const entry = { script, tracks: readTracks(script), resolve, seconds: 0, cues: 0, sounds: 0, over: false };
      this.waiting.push(entry);
      if (document.hidden || this.waiting.length > MOST_WAITING) this.skip();
      // One fetch at a time, so that no drawing is asked for twice.
      this.fetching = Promise.resolve(this.fetching).then(async () => {
        await this.pictures.fetch(script.drawings);
        entry.seconds = startAt();
        entry.ready = true;
        this.advance(0);
      });
    });
  }

  // Drops whatever is playing or waiting, with no more cues, and goes to this script.
  jump(script, startAt) {
    for (const entry of [this.current, ...this.waiting.splice(0)]) {
      if (entry) entry.over = true;
      entry?.resolve();
    }
    return this.play(script, startAt);
  }

  // Goes to the end of all that has been given so far, with its cues and without its sounds.
  skip() {
    for (const entry of [this.current, ...this.waiting]) if (entry) entry.skipped = true;
    this.advance(0);
  }

  // Moves time on by so many seconds at normal speed. The player's own frames call it.
  advance(seconds) {
    if (this.current) this.run(this.current, seconds);
    while (this.current?.over !== false && this.waiting[0]?.ready) this.run((this.current = this.waiting.shift()), 0);
    this.paint();
    const moving = this.current && (this.animated || !this.current.over || this.current.tracks.some((track) => track.loop));
    if (moving && !this.frame) {
      const asked = performance.now();
      this.frame = requestAnimationFrame(() => {
        this.frame = 0;
        this.advance(Math.min(LONGEST_FRAME, (performance.now() - asked + this.spent) / 1000) * this.speed);
      });
    }
  }

  run(entry, seconds) {
    const { cues, sounds, length } = entry.script;
    entry.seconds = Math.max(entry.seconds + seconds, entry.skipped ? length : 0);
    while (!entry.over && cues[entry.cues]?.at <= entry.seconds) this.onCue(cues[entry.cues], entry.cues++);
    while (!entry.over && !entry.skipped && sounds[entry.sounds]?.[0] <= entry.seconds) {
      this.onSound(sounds[entry.sounds++][1]);
    }
    if (!entry.over && entry.seconds >= length) {
      entry.over = true;
      if (!entry.tracks.some((track) => track.loop)) entry.seconds = Infinity; // past any fade that begins at the end
      entry.resolve();
    }
  }

  paint() {
    const began = performance.now();
    const { canvas, current } = this;
    Object.assign(this, { animated: false, milliseconds: this.calm ? 0 : began });
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (current && width && height) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const [across, down] = current.script.size;
      const density = Math.min(width / across, height / down);
      const [left, top] = [(width - across * density) / 2, (height - down * density) / 2].map(Math.floor);
      const context = canvas.getContext("2d");
      context.clearRect(0, 0, width, height);
      context.save();
      context.translate(left, top);
      context.beginPath();
      context.rect(0, 0, width - 2 * left, height - 2 * top);
      context.clip();
      const shown = current.tracks.filter((track) => this.blit(context, track, poseAt(track, current.seconds), density));
      context.restore();
      this.pictures.trim(2 * shown.length);
    }
    this.spent = performance.now() - began;
  }

  blit(context, track, pose, density) {
    const digest = pose && track.digests[pose.frame];
    const drawing = this.pictures.drawings.get(digest);
    if (!drawing || pose.opacity <= 0) return false;
    this.animated ||= !this.calm && this.pictures.isAnimated(drawing);
    const scale = track.size * density;
    const [left, top] = [drawing.box[0] * scale, drawing.box[1] * scale];
    const [x, y] = [pose.x * density, pose.y * density];
    context.save();
    if (pose.turn || pose.scaleX !== 1 || pose.scaleY !== 1) {
      context.translate(x, y);
      context.rotate((pose.turn * Math.PI) / 180);
      context.scale(pose.scaleX, pose.scaleY);
      context.translate(left, top);
    } else {
      context.translate(Math.round(x + left), Math.round(y + top)); // whole pixels keep text sharp
    }
    context.globalAlpha = pose.opacity;
    context.drawImage(this.pictures.raster(digest, scale, this.milliseconds), 0, 0);
    if (pose.tint > 0) {
      context.globalAlpha = pose.opacity * Math.min(1, pose.tint);
      context.drawImage(this.pictures.raster(digest, scale, this.milliseconds, pose.colour), 0, 0);
    }
    context.restore();
    return true;
  }
}
