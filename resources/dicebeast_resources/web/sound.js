// The overlay's Sound page: plays what Dicebeast sends. While it is connected, Dicebeast's own speakers are silent.

import { Sounds } from "./shared/audio.js";

const RETRY_MS = 1000;
const sounds = new Sounds((name) => `sounds/${name}`);

const HANDLERS = {
  play: ({ file, pitch }) => sounds.play(file, pitch),
  stop: () => sounds.stop(),
  state({ music, volume }) {
    sounds.volume.gain.value = volume;
    sounds.setMusic(music);
  },
};

function connect() {
  const socket = new WebSocket(new URL("sound-socket", location).href.replace("http", "ws"));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    HANDLERS[message.type](message);
  };
  socket.onclose = () => {
    sounds.stop();
    setTimeout(connect, RETRY_MS);
  };
}

// A page that may not yet play must not connect, or nothing would be heard anywhere.
const start = document.querySelector("button");
start.hidden = "obsstudio" in window;
start.onclick = () => sounds.context.resume();
sounds.context.resume().then(() => {
  Object.assign(start, { disabled: true, textContent: "Dicebeast's sound plays here while this page is open" });
  connect();
});
navigator.serviceWorker?.register("standby.js").catch(() => {}); // fails only while Dicebeast is away
