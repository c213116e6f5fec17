// The page of a player or a spectator: takes each message, and draws the page from the state.

import { byId, h, render } from "../shared/dom.js";
import { showLog } from "../shared/log.js";
import { turnTo } from "../team/sheet.js";
import { takeTeam, teamPage } from "../team/team.js";
import { listen, send } from "./connection.js";
import { pickedAfter } from "./decision.js";
import { noticePage } from "./joining.js";
import { banners, plates } from "./plates.js";
import { follow } from "./playback.js";
import { closePopup, openPopup, popup } from "./popup.js";
import { showRoll } from "./posters.js";
import { isMyTurn, prompt } from "./prompt.js";
import { soundButton } from "./sound.js";
import { change, drawWith, state, toast } from "./state.js";

function unseat(joining) {
  const nothing = { seat: null, view: null, board: null, team: null, popup: null, unanswered: [] };
  change({ ...nothing, joining, playing: false, teamPage: { part: "party" } });
}

const isUnderWay = (view) => Boolean(view?.board) && !view.board.outcome;

const HANDLERS = {
  lobby: unseat,
  waiting: unseat,
  goodbye: unseat,
  welcome(seat) {
    change({ seat, joining: null });
    turnTo(state.teamPage); // a server that has restarted must be told again which sheet is open
  },
  refused: ({ text }) => toast(text),
  team: takeTeam,
  free_roll: showRoll,
  view(view) {
    const battleStarts = isUnderWay(view) && !isUnderWay(state.view);
    const tab = battleStarts || (state.tab === "log" && !view.board) ? "battle" : state.tab;
    follow(view, { tab, popup: battleStarts ? null : state.popup, picked: pickedAfter(state.view?.requests ?? [], view.requests) });
  },
};

function seatDetails() {
  const leave = () => {
    send({ type: "leave" });
    closePopup();
  };
  return state.seat && [
    state.seat.trainer,
    h("p.muted", `This device has ${state.seat.trainer}'s seat in ${state.seat.campaign}, and keeps it from battle to battle.`),
    h("button", { onclick: leave }, "Give up this seat"),
  ];
}

function bar() {
  const { seat, online, team } = state;
  const tab = (name, label, marked) => h("button",
    { "data-tab": name, class: marked && "marked", "aria-pressed": state.tab === name, onclick: () => change({ tab: name }) },
    label);
  return [
    !online && (seat || state.joining) && h("span.offline", { role: "status" }, "Reconnecting…"),
    online && seat && (seat.role === "player"
      ? h("button.who", { onclick: () => openPopup(seatDetails) }, h("b.name", seat.trainer))
      : h("span.who", h("b.name", seat.campaign), h("span.badge", "Watching"))),
    seat && state.board && soundButton(),
    seat && h("nav.segments",
      tab("battle", "Battle", isMyTurn() && state.tab !== "battle"),
      state.board && tab("log", "Log"),
      team && tab("team", team.words.Team)),
  ];
}

function drawPage() {
  const page = state.tab === "team" && state.team ? "team" : state.board ? "battle" : "notice";
  Object.assign(document.body.dataset, { page, tab: state.tab, role: state.seat?.role ?? "", screen: state.view?.screen ?? "" });
  document.title = [isMyTurn() && "Your turn", state.seat?.trainer, "Dicebeast"].filter(Boolean).join(" · ");
  render(byId("bar"), bar());
  render(byId("notice"), page === "notice" && noticePage());
  render(byId("team"), page === "team" && teamPage());
  render(byId("banners"), state.board && banners());
  render(byId("plates"), state.board && plates());
  render(byId("prompt"), state.board && prompt());
  showLog(byId("log"), state.board ? state.log : []);
  render(byId("popup"), popup());
  render(byId("toast"), state.toast && h("p", { key: state.toast }, state.toast));
}

// The log grows and shrinks with the prompt, and must still end at its newest line.
new ResizeObserver(([{ target }]) => { target.scrollTop = target.scrollHeight; }).observe(byId("log"));
drawWith(drawPage);
listen((message) => HANDLERS[message.type]?.(message));
