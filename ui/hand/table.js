// What this phone knows of the table, and all that it sends there.

import { knowNames } from "./direction.js";
import { render } from "./dom.js";
import { forget, keep, keepPlace, lastPlace, recall, roomCode } from "./kept.js";
import { Link } from "./link.js";

const DRAFTS_KEPT = 30;
const TRY_AGAIN = 15000;

export const table = {
  screen: "code", // or "wait", "lobby", "hand", "elsewhere", "trouble"
  online: false,
  why: "",
  seats: [],
  lobby: null,
  news: null,
  tab: lastPlace().tab,
  opened: lastPlace().opened, // the move that lies over the page
  outbox: [], // sent again until it is answered
  redraw() {},
  moved() {},
  listeners: {},
};

/** The name under which something is kept for this room. */
export const own = (name) => `${name} ${roomCode()}`;
export const seatKey = () => recall(own("key"), "");
export const me = () => table.seats.find((place) => place.seat === table.news.seat);
export const placeOf = (seat) => table.seats.find((place) => place.seat === seat);

export const link = new Link({
  quiet: 3000,
  hello: () => ({ code: roomCode(), key: seatKey() }),
  heard(message) {
    for (const hear of [HEAR[message.say], table.listeners[message.say]]) if (hear) hear(message);
    if (message.say !== "pong") table.redraw();
  },
  dropped() {
    table.online = false;
    table.redraw();
  },
});

export function join() {
  Object.assign(table, { screen: "wait", why: "", online: false });
  table.outbox = recall(own("outbox"), []);
  link.connect();
  table.redraw();
}

const HEAR = {
  wait: () => Object.assign(table, { screen: "wait", online: true, news: null }),
  seats({ seats }) {
    table.seats = seats;
    knowNames(seats.map((place) => place.name));
    keep("room", roomCode());
  },
  lobby: (lobby) => Object.assign(table, { screen: "lobby", online: true, lobby, news: null }),
  key({ key }) {
    keep(own("key"), key);
    forget(own("name"));
  },
  hand(news) {
    const back = !table.online || table.screen !== "hand";
    Object.assign(table, { screen: "hand", online: true, news });
    if (table.tab === "map" && !news.board) look("play");
    else if (back) look(table.tab, table.opened);
    if (back) table.outbox.forEach((entry) => link.send(again(entry.message)));
  },
  done({ id }) {
    const entry = settle(id);
    if (entry && entry.draft) saveDraft(entry.draft, null);
    if (entry && entry.message.move) table.moved();
    if (entry && entry.message.move === table.opened) look(entry.then || table.tab);
  },
  refused({ id, why }) {
    const entry = settle(id);
    if (entry && entry.message.say === "notes") saveDraft("notes", entry.message.text);
    notify(why);
  },
  trouble: ({ why }) => Object.assign(table, { screen: "trouble", online: true, why }),
  garbled({ why }) {
    post([]);
    notify(why);
  },
  stranger({ why }) {
    Object.assign(table, { screen: "code", why, news: null });
    // The laptop may only have another campaign open for now.
    if (seatKey()) link.rest(TRY_AGAIN);
    else link.stop();
  },
  elsewhere() {
    table.screen = "elsewhere";
    link.stop();
  },
  "signed out"({ why }) {
    for (const name of ["key", "outbox", "drafts"]) forget(own(name));
    Object.assign(table, { news: null, tab: "play", opened: "" });
    keepPlace(null);
    if (why) notify(why);
    join();
  },
};

const again = (message) => (message.say === "move" ? { ...message, again: true } : message);

function post(outbox) {
  table.outbox = outbox;
  keep(own("outbox"), outbox);
}

function settle(id) {
  const entry = table.outbox.find((one) => one.message.id === id);
  post(table.outbox.filter((one) => one !== entry));
  return entry;
}

/** `draft` is dropped, and the tab `then` is turned to, once the laptop has taken it. */
export function write(message, { draft, then } = {}) {
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");
  const whole = { ...message, id, game: table.news.game };
  const replaced = ({ message: old }) => old.say === "notes" && message.say === "notes";
  post([...table.outbox.filter((entry) => !replaced(entry)), { message: whole, draft, then }]);
  if (table.online) link.send(whole);
  table.redraw();
}

export const waiting = (say) => table.outbox.map((e) => e.message).filter((m) => m.say === say);

export function sendMove(move, answers, about, draft) {
  if (!waiting("move").length) {
    const then = table.tab === "more" || table.tab === "map" ? "play" : table.tab;
    write({ say: "move", move, answers, about, step: table.news.step }, { draft, then });
  }
  if (!table.online) notify("You are offline. Your move goes as soon as you are back.");
}

export function look(tab, opened = "") {
  Object.assign(table, { tab, opened });
  keepPlace({ tab, opened });
  link.send({ say: "look", tab, move: opened });
  table.redraw();
}

const draftName = (name) => `${table.news.game} ${table.news.seat} ${name}`;

export function draftOf(name) {
  return recall(own("drafts"), {})[draftName(name)];
}

export function saveDraft(name, value) {
  if (!table.news) return;
  const key = draftName(name);
  const others = Object.entries(recall(own("drafts"), {})).filter(([other]) => other !== key);
  const latest = value === null ? others : [...others, [key, value]];
  keep(own("drafts"), Object.fromEntries(latest.slice(-DRAFTS_KEPT)));
}

let hiding;

export function notify(text) {
  const notice = document.getElementById("notice");
  render(notice, text);
  clearTimeout(hiding);
  hiding = setTimeout(() => (notice.textContent = ""), 3000 + 50 * text.length);
}
