// Plays sound files with Web Audio. A browser allows that only after a tap; OBS allows it at once.

const MUSIC_GAIN = 0.3; // records are far louder than the sounds
const LATEST_START = 400; // ms: a sound that took longer to fetch would be out of step with the picture
const MOST_KEPT = 150;

export class Sounds {
  // `address(name)` is where a file is fetched from.
  constructor(address) {
    this.address = address;
    this.context = new AudioContext();
    this.buffers = new Map();
    this.playing = new Set();
    this.volume = new GainNode(this.context);
    this.volume.connect(this.context.destination);
    // An element streams its file, where a decoded buffer would take 20 MB a minute.
    this.music = Object.assign(new Audio(), { loop: true, volume: MUSIC_GAIN });
    this.context.createMediaElementSource(this.music).connect(this.volume);
  }

  // Resolves to null for a file that cannot be had, which is asked for again next time.
  load(name) {
    if (!this.buffers.has(name)) {
      if (this.buffers.size >= MOST_KEPT) this.buffers.clear();
      const decode = async (response) => this.context.decodeAudioData(await response.arrayBuffer());
      this.buffers.set(name, fetch(this.address(name)).then(decode).catch(() => void this.buffers.delete(name)));
    }
    return this.buffers.get(name);
  }

  async play(name, pitch) {
    const [due, buffer] = [performance.now(), await this.load(name)];
    if (!buffer || performance.now() - due > LATEST_START) return;
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate: pitch });
    source.connect(this.volume);
    source.onended = () => this.playing.delete(source);
    this.playing.add(source);
    source.start();
  }

  setMusic(name) {
    if (name === this.musicName) return;
    this.musicName = name;
    this.music.pause();
    if (name) Object.assign(this.music, { src: this.address(name) }).play().catch(() => {}); // refused if replaced at once
  }

  stop() {
    for (const source of this.playing) source.stop();
    this.setMusic(null);
  }
}
