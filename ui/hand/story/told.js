// Told lines and stars: a strip for what has just been told, and a sheet with the whole story.

import { h } from "../dom.js";
import { button } from "../fields.js";
import { medallion } from "../pieces.js";
import { draftOf, look, placeOf, saveDraft, table, waiting, write } from "../table.js";

/**
 * @typedef {object} Item
 * @property {string} key
 * @property {"sentence" | "event" | "death"} kind
 * @property {string} ask
 * @property {number} longest
 * @property {number} teller
 * @property {string} happened
 * @property {{by: string, text: string, own: boolean}[]} lines
 * @property {string} text this seat's own line
 * @property {number} stars
 * @property {boolean} starred
 *
 * @typedef {object} Told
 * @property {Item | null} latest
 * @property {Item | null} own this seat's latest, while nobody has written it down
 * @property {string} opened what the rest answers
 * @property {string[]} [spare] words that an undo has hidden
 * @property {Item | null} [chosen]
 * @property {Item[]} [page]
 * @property {boolean} [more]
 */

const STAR = "M0-44 12-14 44-12 19 9 27 40 0 23-27 40-19 9-44-12-12-14z";
const OWN = { sentence: "Write down your sentence", event: "Write down what you told", death: "Write an epitaph" };

/** @type {Told} */
let told = { latest: null, own: null, opened: "" };
let fromList = false;

/** @param {Told} news */
function hear(news) {
  told = news;
}
Object.assign(table.listeners, { told: hear });

const seat = () => /** @type {any} */ (table.news).seat;

/** @param {number} page */
function openList(page) {
  fromList = true;
  look(table.tab, `told ${page}`);
}

/** @param {Item} item @param {number} [page] of the list that it was chosen from */
function openItem(item, page) {
  fromList = page !== undefined;
  // Shown at once from what the phone has, so that the tap itself raises the keyboard.
  const opened = `told ${page || 0} ${item.key}`;
  told = { ...told, opened, chosen: item };
  look(table.tab, opened);
  document.getElementById("told")?.focus();
}

/** @param {Item} item */
function starButton(item) {
  /** @type {{key: string, starred?: boolean}[]} */
  const sent = waiting("tell");
  const pending = sent.filter((one) => one.key === item.key && one.starred !== undefined).pop();
  const starred = pending ? Boolean(pending.starred) : item.starred;
  const count = item.stars + Number(starred) - Number(item.starred);
  const onclick = () => write({ say: "tell", key: item.key, starred: !starred });
  const star = h("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, h("path", { d: STAR }));
  const props = { key: "star", onclick, "aria-pressed": starred, "aria-label": `Star: ${item.happened}` };
  return press(".star", props, star, count > 0 && h("b", {}, count));
}

/** @param {string} selector @param {object} props @param {unknown[]} children */
const press = (selector, props, ...children) => button(selector, /** @type {any} */ (props), ...children);

/** @param {Item} item */
const isNote = (item) => item.kind === "sentence" && item.teller !== seat();

/** Whether this seat is to tell what has only just happened. */
export const isTeller = () => told.own?.kind === "event" && told.own.key === told.latest?.key;

/** For the page on which the game is played. */
export function toldStrip() {
  const { latest, own } = told;
  const item = own || latest;
  if (!item) return null;
  const label = own ? OWN[own.kind] : item.text ? "Change your words" : isNote(item) ? "Jot a note" : "Write it down";
  return h(
    "div.told-strip",
    { key: "told", role: "group", "aria-label": "What was told" },
    latest && starButton(latest),
    press(own ? ".jot.own" : ".jot", { key: "jot", onclick: () => openItem(item) }, label),
    press("", { key: "story", onclick: () => openList(0) }, "Story"),
  );
}

/** @param {Item} item */
function heads(item) {
  const place = /** @type {{colour: number} | undefined} */ (placeOf(item.teller));
  return h("span.heads", {}, place && medallion(place.colour), h("small", {}, item.happened));
}

/** @param {Item} item */
const lines = (item) =>
  item.lines.map((line) => h("span.said", {}, h("i", {}, line.text), " ", h("small", {}, line.by)));

/** @param {number} page */
function list(page) {
  const rows = (told.page || []).map((item) =>
    h("li", { key: item.key }, press(".parchment", { onclick: () => openItem(item, page) }, heads(item), lines(item)), starButton(item)),
  );
  return [
    h("p.hint", {}, "Tap a line to add your words. The whole table can read them."),
    h("ol.told-list", {}, rows),
    h(
      "div.told-strip",
      {},
      page > 0 && press(".jot", { key: "later", onclick: () => openList(page - 1) }, "Later"),
      told.more && press(".jot", { key: "earlier", onclick: () => openList(page + 1) }, "Earlier"),
    ),
  ];
}

/** @param {string} key @param {() => void} leave */
function editor(key, leave) {
  const item = told.chosen;
  const draft = `told ${key}`;
  /** @type {string} */
  const text = draftOf(draft) ?? (item ? item.text : "");
  /** @param {string} words */
  const type = (words) => {
    saveDraft(draft, words);
    table.redraw();
  };
  const save = () => {
    const words = draftOf(draft);
    if (words !== undefined) write({ say: "tell", key, text: words }, /** @type {any} */ ({ draft }));
    leave();
  };
  const ask = !item ? "That has been taken back. Your words are kept, to use again." : isNote(item) ? "A few words to remember it by" : item.ask;
  const box = h("textarea.ruled", {
    id: "told",
    value: text,
    maxlength: item ? item.longest : null,
    dir: "auto",
    enterkeyhint: "done",
    autocapitalize: "sentences",
    placeholder: "Type, or dictate with the keyboard’s microphone",
    oninput: (/** @type {{target: HTMLTextAreaElement}} */ event) => type(event.target.value),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      save();
    },
  });
  const spare = (text ? [] : told.spare || []).map((words) =>
    press(".move", { key: words, onclick: () => type(words) }, h("span.words", {}, h("small", {}, "Use again"), words.slice(0, 80))),
  );
  return h(
    "div.form.told-editor",
    { key },
    item && h("div.parchment", { key: "about" }, heads(item), lines({ ...item, lines: item.lines.filter((line) => !line.own) })),
    h("div.parchment.writing", { key: "box" }, h("label", { for: "told" }, ask), box),
    h("div.told-strip", { key: "save" }, item && starButton(item), press(".jot.brass", { key: "save", onclick: save }, "Save")),
    spare,
  );
}

/** The story or one line of it, if that is what lies over the page. */
export function toldSheet() {
  const [name, number, key] = table.opened.split(" ");
  if (name !== "told") return null;
  const page = Number(number);
  const close = () => look(table.tab);
  const leave = key && fromList ? () => openList(page) : close;
  const title = key ? "Your words" : "The story so far";
  const body = told.opened !== table.opened ? null : key ? editor(key, leave) : list(page);
  return h(
    "div.veil",
    { key: "veil", onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && close() },
    h(
      "div.sheet",
      {
        class: !key && "told-all",
        role: "dialog",
        "aria-modal": true,
        "aria-label": title,
        tabindex: -1,
        onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && leave(),
      },
      h("div.top", {}, h("h2", {}, title), press("", { onclick: leave }, key ? "Back" : "Close")),
      h("div.body", { key: key ? "one" : page }, body),
    ),
  );
}
