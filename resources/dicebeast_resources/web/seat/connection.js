// The socket to the GM's computer. It connects again by itself, and repeats whatever was not acknowledged.

import { change, state } from "./state.js";

const PING_MS = 5000;
const SILENCE_MS = 10000;
const SILENCE_ON_WAKING_MS = 1500;
const RETRY_MS = [200, 500, 1000, 2000, 3000];
// One key for each link, so that two seats' links can be open in one browser.
const DEVICE = `device ${location.pathname}`;

let socket = null;
let receive = null;
let failures = 0;
let timer = 0; // for the next ping, for giving up on an answer, or for the next try
let finished = false;
let device = storage((kept) => kept.getItem(DEVICE)) ?? "";

// Safari throws when cookies are blocked. The seat then lasts as long as the page.
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function connect() {
  drop();
  socket = new WebSocket(new URL("socket", location).href.replace(/^http/, "ws"));
  socket.onopen = () => send({ type: "hello", device, calm: matchMedia("(prefers-reduced-motion: reduce)").matches });
  socket.onmessage = ({ data }) => heard(JSON.parse(data));
  socket.onclose = retry;
  after(SILENCE_MS, retry);
}

function drop() {
  clearTimeout(timer);
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = null;
}

function retry() {
  drop();
  change({ online: false });
  after(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)], connect);
}

function ping(patience = SILENCE_MS) {
  send({ type: "ping" });
  after(patience, retry);
}

// A phone that has slept may hold a socket that looks open and is dead.
function wake() {
  if (finished || document.hidden) return;
  if (socket?.readyState === WebSocket.OPEN) ping(SILENCE_ON_WAKING_MS);
  else if (!socket) connect();
}

function heard(message) {
  failures = 0;
  after(PING_MS, ping);
  if (message.device) {
    device = message.device;
    storage((kept) => kept.setItem(DEVICE, device));
  }
  if (message.type === "welcome") state.unanswered.forEach(send);
  if (message.type === "goodbye") {
    finished = true;
    drop();
  }
  if (message.request) change({ unanswered: state.unanswered.filter(({ request }) => request !== message.request) });
  if (!state.online) change({ online: true });
  receive(message);
}

// Calls `onMessage` with each message of docs/web.md.
export function listen(onMessage) {
  receive = onMessage;
  document.addEventListener("visibilitychange", wake);
  for (const event of ["online", "pageshow"]) addEventListener(event, wake);
  connect();
}

// Sends a message that is not worth repeating.
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

// Sends a message until it is acknowledged. It names its `request`, so the server acts on it only once.
export function submit(message) {
  if (isUnanswered(message.request)) return;
  change({ unanswered: [...state.unanswered, message] });
  if (state.online) send(message);
}

export const isUnanswered = (id) => state.unanswered.some(({ request }) => request === id);
