// What this phone knows of the table, and all that it sends there.

import { knowNames } from "./direction.js";
import { render } from "./dom.js";
import { keepSuggestions } from "./input/suggestions.js";
import { wasTypedFor, wordsIn } from "./input/typed.js";
import { forget, keep, keepPlace, lastPlace, recall, roomCode, useRoomCode } from "./kept.js";
import { Link } from "./link.js";
import { keepKey, olderKeys, seatKey } from "./seating/keys.js";
import { socketFailed, socketOpened } from "./seating/no_socket.js";

const DRAFTS_KEPT = 30;
const MAY_HAVE_GONE = "Your earlier move will not be sent again, but it may already have arrived.";
const TRY_AGAIN = 3000;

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

/** The name under which something is kept for this campaign. */
export const own = (name) => `${name} ${recall("campaign", "")}`;
export const me = () => table.seats.find((place) => place.seat === table.news.seat);
export const placeOf = (seat) => table.seats.find((place) => place.seat === seat);

export const link = new Link({
  quiet: 3000,
  // A code that was refused is not tried again: only the key is.
  hello: () => ({ code: table.screen === "code" ? "" : roomCode(), key: seatKey(), older: olderKeys() }),
  heard(message) {
    socketOpened();
    for (const hear of [HEAR[message.say], table.listeners[message.say]]) if (hear) hear(message);
    if (message.say !== "pong") table.redraw();
  },
  dropped() {
    table.online = false;
    table.redraw();
    socketFailed(link).then(table.redraw);
  },
});

export function join() {
  Object.assign(table, { screen: "wait", why: "", online: false });
  table.outbox = recall(own("outbox"), []);
  link.connect();
  table.redraw();
}

const HEAR = {
  seats({ seats }) {
    table.seats = seats;
    knowNames(seats.map((place) => place.name));
    keep("room", roomCode());
  },
  lobby: (lobby) => Object.assign(table, { screen: "lobby", online: true, lobby, news: null }),
  key({ key, code, campaign }) {
    keepKey(key);
    useRoomCode(code);
    keepPlace({ tab: table.tab, opened: table.opened });
    if (!campaign || campaign === recall("campaign", "")) return;
    keep("campaign", campaign);
    Object.assign(table, { screen: "wait", news: null, outbox: recall(own("outbox"), []) });
  },
  hand(news) {
    const back = !table.online || table.screen !== "hand";
    if (table.news) keepSuggestions(table.news.moves, news.moves, waiting("move").map((sent) => sent.move));
    Object.assign(table, { screen: "hand", online: true, news });
    if (!hasTab(table.tab)) look("play");
    else if (back) look(table.tab, table.opened);
    if (back) table.outbox.forEach((entry) => link.send(again(entry.message)));
  },
  proposed({ id }) {
    // Its words stay on the phone until it is played, since the others may not agree.
    const entry = table.outbox.find((one) => one.message.id === id);
    if (entry && entry.typed) entry.draft = "";
  },
  played({ move, answers }) {
    for (const [key, draft] of allDrafts()) if (wasTypedFor(draft, move, answers)) saveDraftAt(key, null);
  },
  done({ id }) {
    const entry = settle(id);
    // Words that were typed after it was sent are still unsent.
    if (entry && entry.draft && wordsIn(drafts()[entry.draft]) === entry.typed) saveDraftAt(entry.draft, null);
    if (entry && entry.message.move) table.moved();
    if (entry && entry.message.move === table.opened) look(entry.then || table.tab);
  },
  refused({ id, why }) {
    const entry = settle(id);
    const { say, page, key, kind, text } = entry ? entry.message : {};
    const draft = `passage ${page} ${key} ${kind}`;
    if (say === "passage" && text) saveDraft(draft, draftOf(draft) ?? text);
    notify(why);
  },
  trouble: ({ why }) => Object.assign(table, { screen: "trouble", online: true, why }),
  garbled({ why }) {
    post([]);
    notify(why);
  },
  stranger({ why }) {
    Object.assign(table, { screen: "code", why: why || table.why, news: null });
    // The laptop may only have another campaign open for now.
    if (seatKey()) link.rest(TRY_AGAIN);
    else link.stop();
  },
  elsewhere() {
    table.screen = "elsewhere";
    link.stop();
  },
  "signed out"({ why }) {
    for (const name of ["outbox", "drafts"]) forget(own(name));
    Object.assign(table, { news: null, tab: "play", opened: "" });
    keepPlace(null);
    if (why) notify(why);
    join();
  },
};

const SOME_HANDS = { map: "board", draw: "sketch", reference: "reference", book: "book" };
export const hasTab = (tab) => !(tab in SOME_HANDS) || Boolean(table.news[SOME_HANDS[tab]]);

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

/** Once the laptop has taken it, the draft of that name or `key` is dropped, and the tab `then` is turned to. */
export function write(message, { draft = "", key = draft && draftKey(draft), then = "", words = "" } = {}) {
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");
  const whole = { ...message, id, game: table.news.game };
  const replaced = ({ message: old }) => old.say === message.say && ["passage", "move"].includes(old.say) && old.key === message.key;
  const entry = { message: whole, draft: key, typed: wordsIn(drafts()[key]), then, words, sent: table.online };
  post([...table.outbox.filter((one) => !replaced(one)), entry]);
  if (table.online) link.send(whole);
  table.redraw();
}

export const waiting = (say) => table.outbox.map((e) => e.message).filter((m) => m.say === say);

/** Offline, one move waits, under the name `words`, and another takes its place. */
export function sendMove(move, answers, about, key, words) {
  if (table.online && waiting("move").length) return notify("Your last move is still on its way.");
  const then = ["more", "map", "draw"].includes(table.tab) ? "play" : table.tab;
  const [earlier] = table.outbox.filter(({ message }) => message.say === "move");
  write({ say: "move", move, answers, about, step: table.news.step }, { key, then, words });
  if (earlier) notify(earlier.sent ? MAY_HAVE_GONE : `That takes the place of “${earlier.words}”.`);
  if (!table.online && table.opened) look(then);
}

export function cancelMove() {
  const entry = table.outbox.find(({ message }) => message.say === "move");
  if (entry && settle(entry.message.id).sent) notify(MAY_HAVE_GONE);
  table.redraw();
}

export function look(tab, opened = "") {
  Object.assign(table, { tab, opened });
  keepPlace({ tab, opened });
  link.send({ say: "look", tab, move: opened });
  table.redraw();
}

/** A move is half answered, which the stage may want to show. */
export function showChoosing(move, answers) {
  const given = Object.entries(answers).filter(([, value]) => value !== null);
  link.send({ say: "look", tab: table.tab, move, answers: Object.fromEntries(given) });
}

const drafts = () => recall(own("drafts"), {});
export const draftKey = (name) => `${table.news.game} ${table.news.seat} ${name}`;
export const draftOf = (name) => drafts()[draftKey(name)];
export const saveDraft = (name, value) => table.news && saveDraftAt(draftKey(name), value);

/** This seat's, from every game, each with its key. */
export const allDrafts = () => Object.entries(drafts()).filter(([key]) => key.split(" ")[1] === String(table.news.seat));

/** The oldest make room, but never one with typed words. */
export function saveDraftAt(key, value) {
  const others = Object.entries(drafts()).filter(([other]) => other !== key);
  const all = value === null ? others : [...others, [key, value]];
  const stays = ([, draft], index) => index >= all.length - DRAFTS_KEPT || typeof draft === "string" || wordsIn(draft);
  keep(own("drafts"), Object.fromEntries(all.filter(stays)));
}

let hiding;

export function notify(text) {
  const notice = document.getElementById("notice");
  render(notice, text);
  clearTimeout(hiding);
  hiding = setTimeout(() => (notice.textContent = ""), 3000 + 50 * text.length);
}
