// The frame round a hand: who you are, who is awaited, and the way between pages.

import { coverUnless } from "./blocks.js";
import { bookPage } from "./book/book.js";
import { putDown, savePassages } from "./book/passages.js";
import { h, render } from "./dom.js";
import { codePage, porch, waitPage } from "./door.js";
import { withFace } from "./faces/faces.js";
import { button, worded } from "./fields.js";
import { catchBack, onBack } from "./input/back_button.js";
import { queued } from "./input/queued.js";
import { standing } from "./input/standing.js";
import { guarded, guardTaps } from "./input/tap_guard.js";
import { keepingTheCaret, noteLapses } from "./input/unsent_words.js";
import { mapPage } from "./map.js";
import { forgetSought } from "./more/more.js";
import { closeMove, forgetOccasion, openedMove } from "./moves.js";
import { morePage, ownPage, referencePage, tablePage } from "./pages.js";
import { medallion, sign } from "./pieces.js";
import { playPage } from "./play.js";
import { dropQuestions, lobbyPage } from "./seating/lobby.js";
import { hasNoSocket, noSocketPage } from "./seating/no_socket.js";
import { toldSheet } from "./story/told.js";
import { hasTab, join, look, me, notify, table } from "./table.js";

const TABS = {
  play: ["Play", playPage],
  map: ["Map", mapPage],
  draw: ["Draw", mapPage],
  reference: ["", referencePage],
  book: ["Book", bookPage],
  own: ["Mine", ownPage],
  table: ["Table", tablePage],
  more: ["More", morePage],
};
const NAMED = 2;
const BUZZ = [120, 80, 120];

const root = document.getElementById("hand");
let wasAwaited = 0; // for how many things
let wasOpened = ""; // whose button takes the focus back
let drawing = false;

function header(fills) {
  const { seat, name, colour } = me();
  const state = table.online ? [sign("tick"), "Connected"] : [sign("warning"), "Reconnecting"];
  return h(
    "header",
    { inert: Boolean(table.opened), class: fills && "beside-map" },
    withFace(seat, medallion(colour)),
    h("div.who", {}, h("h1", {}, name), h("i", {}, table.news.hand.subtitle)),
    h("p.state", { role: "status", class: table.online ? "connected" : "offline" }, state),
  );
}

function company() {
  const { hand, seat } = table.news;
  const seated = table.seats.filter((place) => place.status !== "gone");
  const awaited = seated.filter((place) => hand.awaited.includes(place.seat));
  const offline = seated.filter((place) => place.phone === "offline");
  const named = (places) =>
    places.length > NAMED ? `${places.length} players` : places.map((one) => one.name).join(" and ");
  const mine = hand.awaited.includes(seat);
  const marks = seated.map((place) =>
    h(
      "span.mark",
      { class: awaited.includes(place) && "awaited" },
      medallion(place.colour),
      offline.includes(place) && sign("warning"),
    ),
  );
  const words = [
    awaited.length > 0 && h("b", {}, mine ? "Your move" : `Waiting for ${named(awaited)}`),
    offline.length > 0 && h("span.offline", {}, `${named(offline)} offline`),
  ];
  return h("div.company", { key: "company", class: hand.pinned.length && !offline.length && "spare" }, h("span.marks", { "aria-hidden": true }, marks), h("p", { role: "status" }, words));
}

function turnTo(tab) {
  putDown();
  forgetSought();
  look(tab);
}

function handPage() {
  const { hand, reference, seat } = table.news;
  const tab = hasTab(table.tab) ? table.tab : "play";
  const { page, foot, fills } = TABS[tab][1]();
  const inert = Boolean(table.opened);
  const tabs = Object.entries(TABS)
    .filter(([name]) => hasTab(name))
    .map(([name, [usual]]) => {
      const title = usual || reference.title;
      const calling = name === "play" && tab !== name && hand.awaited.includes(seat);
      const props = { key: name, "aria-current": name === tab && "page", onclick: () => turnTo(name) };
      if (calling) props["aria-label"] = `${title}: your move`;
      const count = calling && hand.waiting > 0 && h("span.count", {}, hand.waiting);
      return button(count ? ".calling.counted" : calling ? ".calling" : "", props, sign(name), title, count);
    });
  return [
    header(fills),
    tab === "play" && company(),
    tab === "play" && hand.pinned.length > 0 && h("div.pinned", { key: "pinned" }, hand.pinned.map((line) => h("p", {}, line))),
    h("main", { key: tab, class: fills && "fills", inert }, page),
    foot && h("footer", { inert }, foot),
    queued() || standing(),
    h("nav", { "aria-label": "Pages", inert }, tabs),
    inert && (toldSheet() || openedMove()),
  ];
}

const SCREENS = {
  code: () => codePage(table.why, join),
  wait: () => (hasNoSocket() ? noSocketPage() : waitPage(table.online)),
  lobby: () => (table.online ? lobbyPage() : SCREENS.wait()),
  hand: handPage,
  trouble: () =>
    porch(
      h("p.trouble", { role: "alert" }, table.why),
      h("p", {}, "The laptop can play your seat. Your hand comes back as soon as it can."),
      button(".move.brass", { onclick: () => look("play") }, worded("Try again")),
    ),
  elsewhere: () =>
    porch(
      h("p", {}, "Your hand is open in another tab."),
      button(".move.brass", { onclick: join }, worded("Play here instead")),
    ),
};

table.redraw = () => {
  // Taking a focused field off the page blurs it, and its handler may ask for another drawing.
  if (drawing) return void setTimeout(table.redraw);
  drawing = true;
  try {
    document.body.className = table.news ? table.news.hand.felt : "";
    guarded(() => keepingTheCaret(() => render(root, SCREENS[table.screen]())));
    const sheet = root.querySelector(".sheet");
    if (sheet) catchBack();
    if (sheet && !sheet.contains(document.activeElement)) sheet.focus();
    const opener = !table.opened && wasOpened && root.querySelector(`[data-move="${CSS.escape(wasOpened)}"]`);
    if (opener) opener.focus({ preventScroll: true });
    wasOpened = table.opened;
  } finally {
    drawing = false;
  }
};

// What a move led to, be it a result or the next question, is at the top of the page.
table.moved = () => {
  forgetOccasion();
  if (table.tab === "play" && !table.news.hand.ticklist) guarded(() => root.querySelector("main").scrollTo(0, 0));
};

table.listeners.hand = (news) => {
  dropQuestions();
  const awaited = news.hand.awaited.includes(news.seat) ? 1 + news.hand.waiting : 0;
  const touched = navigator.userActivation && navigator.userActivation.hasBeenActive;
  if (awaited > wasAwaited && touched && navigator.vibrate) navigator.vibrate(BUZZ);
  wasAwaited = awaited;
  coverUnless(news.hand.pieces);
  noteLapses();
};

table.listeners.done = table.listeners.refused = () => table.news && noteLapses();

guardTaps(notify);
onBack(() => table.news && closeMove());
document.addEventListener("visibilitychange", savePassages);
window.addEventListener("hashchange", join);
join();
