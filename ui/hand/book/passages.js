// The passages of one page, to read and to write: a seat's notes, or a page of the book.

import { h } from "../dom.js";
import { button } from "../fields.js";
import { sign } from "../pieces.js";
import { allDrafts, draftOf, saveDraft, table, waiting, write } from "../table.js";

/**
 * @typedef {{text: string, page: string}} Span
 *
 * @typedef {object} Passage
 * @property {string} key
 * @property {string} text
 * @property {Span[]} spans
 * @property {"note" | "aloud"} kind
 * @property {boolean} shown
 * @property {string} about
 * @property {boolean} editable
 * @property {boolean} hideable
 * @property {boolean} on_tv
 *
 * @typedef {object} Written
 * @property {string} page
 * @property {Passage[]} passages
 * @property {number} earlier how many were left out
 * @property {boolean} writable
 * @property {string} deleted the key of one that can be brought back
 * @property {[number, string][]} heirs the seats to which a secret can be handed
 *
 * @typedef {(page: string) => void} Follow
 */

const PAUSE = 700;
const LONGEST = 20000;

/** The one that has the keyboard. @type {{page: string, key: string, kind: string, text: string} | null} */
let editing = null;
let asking = ""; // "show KEY" or "more KEY", while that question is open
let saving = 0;
let spareKey = newKey();

function newKey() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((n) => n.toString(16).padStart(2, "0")).join("");
}

/** @param {string} label @param {() => void} onclick @param {string} [look] */
export const tile = (label, onclick, look = "") => button(look, { key: label, refused: "", onclick }, label);

/** @param {Span[]} spans @param {Follow} follow */
export const linked = (spans, follow) =>
  spans.map(({ text, page }) => {
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && follow(page);
    return page ? h("a", { role: "link", tabindex: 0, onclick: () => follow(page), onkeydown }, text) : text;
  });

/** @param {boolean} shown @param {string} [about] */
export const mark = (shown, about = "") =>
  h("span.secrecy", { class: shown && "shown" }, h("span.wax", {}, sign(shown ? "eye" : "lock")), h("b", {}, shown ? "Shown" : "Secret"), about && h("small", {}, about));

/** Whether the laptop said that to this seat, of the game that is open now. @param {{game: number, seat: number}} said */
export function isCurrent({ game, seat }) {
  const news = /** @type {any} */ (table.news);
  return news?.game === game && news.seat === seat;
}

/** Words typed since the last pause, by passage. @returns {{page: string, key: string, kind: string, text: string}[]} */
const typed = () =>
  allDrafts().flatMap(([name, text]) => {
    const [game, , what, page, key, kind] = name.split(" ");
    return what === "passage" && Number(game) === /** @type {any} */ (table.news).game ? [{ page, key, kind, text }] : [];
  });

/** @param {{page: string, key: string, kind: string}} passage */
const draftName = ({ page, key, kind }) => `passage ${page} ${key} ${kind}`;

/** What is typed is kept on the phone at once, and reaches the campaign at the next pause. */
export function savePassages() {
  clearTimeout(saving);
  for (const one of table.news ? typed() : []) {
    saveDraft(draftName(one), null);
    write({ say: "passage", ...one, finished: editing?.key !== one.key });
  }
}

/** Names in brackets are given their pages only now, when they are whole. */
export function putDown() {
  const was = editing;
  editing = null;
  asking = "";
  if (was && table.news && was.text.includes("[[") && draftOf(draftName(was)) === undefined) saveDraft(draftName(was), was.text);
  savePassages();
}

/** @param {string} page @param {Passage} passage */
function edit(page, { key, kind, text }) {
  putDown();
  editing = { page, key, kind, text };
  if (key === spareKey) spareKey = newKey();
}

/** @param {string} key @returns {Passage} */
const blank = (key) => ({ key, text: "", spans: [], kind: "note", shown: false, about: "", editable: true, hideable: false, on_tv: false });

/** With the words that the laptop does not have yet. @param {Written} written */
function asTyped({ page, passages }) {
  const all = new Map(passages.map((one) => [one.key, one]));
  for (const one of [...waiting("passage"), ...typed(), ...(editing ? [editing] : [])]) {
    const { key, kind, text } = one;
    if (one.page === page) all.set(key, { ...(all.get(key) ?? blank(key)), kind, text, spans: [], editable: true });
  }
  return [...all.values()].filter((one) => one.text || one.key === editing?.key);
}

/** @param {string} question */
function ask(question) {
  asking = question;
  table.redraw();
}

/** @param {Passage} passage @param {string} how @param {number} [to] */
function change({ key }, how, to = 0) {
  putDown();
  write({ say: "change passage", key, how, to });
}

/** @param {string} page @param {Passage} passage @param {string} label */
function pad(page, passage, label) {
  return h("textarea.ruled", {
    id: "passage",
    key: "pad",
    value: passage.text,
    maxlength: LONGEST,
    dir: "auto",
    "aria-label": label,
    placeholder: "Nobody else sees this until you show it.",
    oninput(/** @type {{target: HTMLTextAreaElement}} */ { target: { value } }) {
      if (editing?.key !== passage.key) edit(page, passage);
      if (!editing) return;
      editing.text = value;
      saveDraft(draftName(editing), value);
      clearTimeout(saving);
      saving = setTimeout(savePassages, PAUSE);
      table.redraw();
    },
    onblur: savePassages,
  });
}

/** @param {string} page @param {Passage} passage */
function startTyping(page, passage) {
  edit(page, passage);
  table.redraw();
  document.getElementById("passage")?.focus();
}

/** @param {Written} written @param {Passage} passage @param {boolean} open */
function tools({ page, heirs }, passage, open) {
  const { key, shown, editable } = passage;
  const cancel = (/** @type {string} */ label) => tile(label, () => ask(""));
  // The way out of a question takes the place of the button that asked it, so a double tap is safe.
  if (asking === `show ${key}`) {
    return [h("p.question", {}, "Show this to everyone?"), tile("Yes, on the TV", () => change(passage, "show on tv")), tile("Yes, quietly", () => change(passage, "show")), cancel("Keep it secret")];
  }
  if (asking === `more ${key}`) {
    const switchKind = () => {
      putDown();
      write({ say: "passage", page, key, text: passage.text, kind: passage.kind === "aloud" ? "note" : "aloud", finished: true });
    };
    return [
      tile(passage.kind === "aloud" ? "A plain note" : "To read aloud", switchKind),
      passage.hideable && tile("Hide again", () => change(passage, "hide")),
      !shown && heirs.map(([seat, name]) => tile(`Hand to ${name}`, () => change(passage, "hand on", seat))),
      tile("Delete", () => change(passage, "delete")),
      cancel("Back"),
    ];
  }
  const done = () => {
    putDown();
    table.redraw();
  };
  const show = () => (shown || passage.kind === "aloud" ? change(passage, "show on tv") : ask(`show ${key}`));
  return [
    open ? editing?.key === key && tile("Done", done, ".brass") : editable && tile("Edit", () => startTyping(page, passage)),
    passage.text && editable && tile("Options", () => ask(`more ${key}`)),
    passage.on_tv ? tile("Take down", () => change(passage, "take down"), ".brass") : passage.text && tile(shown ? "To the TV" : "Show", show),
  ];
}

/**
 * @param {Written} written
 * @param {{follow?: Follow, label?: string, ready?: boolean}} how a `ready` list always has one open for typing
 */
export function passageList(written, { follow, label = "Your passage", ready = false }) {
  const { page } = written;
  const all = asTyped(written);
  const last = all[all.length - 1];
  let open = editing?.page === page ? editing.key : "";
  if (!open && ready) {
    if (!last || last.shown || !last.editable) all.push(blank(spareKey));
    open = all[all.length - 1].key;
  }
  const cards = all.map((one) => {
    const plain = one.spans.map(({ text }) => text).join("") || one.text;
    const words = follow && one.spans.length ? linked(one.spans, follow) : plain;
    const about = [one.kind === "aloud" && "To read aloud", one.about].filter(Boolean).join(" · ");
    return h(
      "section.parchment.writing.passage",
      { key: one.key, "data-passage": one.key, class: `${one.shown ? "shown" : "unshown"} ${one.kind}` },
      mark(one.shown, about),
      one.key === open ? pad(page, one, label) : h("p", {}, words),
      h("div.ways", { key: "ways" }, tools(written, one, one.key === open)),
    );
  });
  const mayAdd = written.writable && !all.some((one) => one.key === open && !one.text);
  const more = [
    mayAdd && tile("Add a passage", () => startTyping(page, blank(spareKey)), ".move"),
    written.deleted && tile("Undo delete", () => change(blank(written.deleted), "bring back"), ".move"),
  ];
  return [cards, more];
}

/** @type {{game: number, seat: number, written: Written} | null} */
let notes = null;
Object.assign(table.listeners, { notes: (/** @type {typeof notes} */ news) => (notes = news) });

export const ownNotes = () => notes && isCurrent(notes) && passageList(notes.written, { label: "Your private notes", ready: true });

/** @type {{game: number, seat: number, written: Record<string, Written>} | null} */
let atHand = null;
Object.assign(table.listeners, { "at hand": (/** @type {typeof atHand} */ news) => (atHand = news) });

/** The passages that play has come to, such as a challenge's. @param {{page: string, heading: string}[]} pages */
export const passagesAtHand = (pages) =>
  pages.map(({ page, heading }) => {
    const written = atHand && isCurrent(atHand) && atHand.written[page];
    if (!written || !written.passages.length) return null;
    const [cards] = passageList(written, {});
    return h("div.moves", { key: page, role: "group", "aria-label": heading }, h("h2.title", {}, `For ${heading}`), cards);
  });
