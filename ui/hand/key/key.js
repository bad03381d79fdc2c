// A map's key: the list of its pins, and one pin's entry. It takes the map's place on the page.

import { h } from "../dom.js";
import { menuButtons } from "../pointing/menu.js";
import { draftKey, draftOf, link, notify, saveDraft, table, write } from "../table.js";

const SAVE_AFTER = 700; // milliseconds of rest
const MANY = 8; // pins, from which the list can be searched

/** @typedef {{mark: number, number: number, name: string, found: boolean}} Row */
/** @typedef {Row & {words: Record<string, string>, longest: Record<string, number>, monsters: string[], up: boolean}} Entry */
/** @typedef {{map: number, editable: boolean, playing: boolean, pins: Row[], open: Entry | null}} Key */

/** @type {(look: string, props: object, ...face: unknown[]) => object} */
const button = (look, props, ...face) => h(`button${look}`, { type: "button", ...props }, face);

/** @type {Key | null} */
let key = null;
let listing = false;
let sought = "";
/** @type {Map<string, number>} */
const timers = new Map();

export function forgetKey() {
  [key, listing, sought] = [null, false, ""];
}

/** @param {Key & {first: boolean}} news */
export function hearKey(news) {
  if (/** @type {any} */ (table.news)?.tab !== table.tab) return; // of a page that has been left
  const before = key?.open;
  // The laptop forgets which pin was open when the socket closes.
  const resumed = news.first && key?.map === news.map && before;
  key = resumed ? { ...news, open: before } : news;
  if (resumed) link.send({ say: "pick", what: "pin", name: String(before.mark) });
  const entry = news.open;
  if (!entry || entry.mark === before?.mark) return;
  for (const part of Object.keys(entry.words)) save(news.map, entry.mark, part, true);
  setTimeout(() => {
    document.querySelector("main")?.scrollTo(0, 0);
    if (!entry.words.title) document.getElementById("pin-title")?.focus();
  });
}

/** @param {number} mark 0 for none */
function open(mark) {
  if (mark && !table.online) return notify("You are offline, so that pin cannot be opened yet.");
  if (!mark && key) key.open = null;
  link.send({ say: "pick", what: "pin", name: String(mark) });
  table.redraw();
}

/** @param {boolean} list */
function turnTo(list) {
  listing = list;
  open(0);
}

/** @type {(map: number, mark: number, part: string) => string} */
const draftName = (map, mark, part) => `pin ${map} ${mark} ${part}`;

/**
 * What is typed stays on the phone until its field is `left` and the laptop has it.
 * @type {(map: number, mark: number, part: string, left: boolean) => void}
 */
function save(map, mark, part, left) {
  const name = draftName(map, mark, part);
  clearTimeout(timers.get(name));
  const text = table.news && draftOf(name);
  if (typeof text !== "string" || !(left || table.online)) return;
  write({ say: "keying", map, mark, what: part, text }, { draft: left ? draftKey(name) : "" });
}

/** @type {(map: number, entry: Entry, part: string) => string} */
const wordsOf = (map, entry, part) => draftOf(draftName(map, entry.mark, part)) ?? entry.words[part];

/** @type {(map: number, entry: Entry, part: string) => object} */
function field(map, entry, part) {
  const name = draftName(map, entry.mark, part);
  return {
    key: name,
    id: `pin-${part}`,
    dir: "auto",
    value: wordsOf(map, entry, part),
    maxlength: entry.longest[part] ?? entry.longest.passage,
    oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) => {
      saveDraft(name, target.value);
      clearTimeout(timers.get(name));
      timers.set(name, setTimeout(() => save(map, entry.mark, part, false), SAVE_AFTER));
    },
    onblur: () => save(map, entry.mark, part, true),
  };
}

/** @param {Row} pin */
const badge = (pin) => h("b.badge", { class: pin.found && "found" }, String(pin.number));

/** @type {(map: number, entry: Entry) => object} */
function bestiary(map, entry) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    const lines = [wordsOf(map, entry, "waiting").trim(), target.value];
    saveDraft(draftName(map, entry.mark, "waiting"), lines.filter(Boolean).join("\n"));
    save(map, entry.mark, "waiting", true);
  };
  const ask = "Add from the bestiary";
  const options = entry.monsters.map((name) => h("option", {}, name));
  return h("select.line", { "aria-label": ask, value: ask, onchange }, h("option", {}, ask), options);
}

/** @type {(key: Key, entry: Entry) => unknown[]} */
function entryPage({ map, playing }, entry) {
  /** @type {(what: string, words: string, look?: string) => object} */
  const act = (what, words, look = "") =>
    button(look, { key: what, onclick: () => write({ say: "keying", map, mark: entry.mark, what }) }, words);
  /** @type {(part: string, heading: string, placeholder: string, ...more: unknown[]) => object} */
  const section = (part, heading, placeholder, ...more) =>
    h(
      `section.${part}`,
      {},
      h("label", { for: `pin-${part}` }, heading),
      h("textarea.line", { ...field(map, entry, part), placeholder }),
      more,
    );
  const ask = "Name this place";
  const title = { ...field(map, entry, "title"), placeholder: ask, "aria-label": ask, autocomplete: "off" };
  const show = entry.up ? act("take down", "Take down") : act("show", "Show on the TV", ".brass");
  const remove = () => {
    write({ say: "keying", map, mark: entry.mark, what: "delete" });
    turnTo(false);
  };
  return [
    h(
      "div.keybar",
      { key: "keybar" },
      button("", { onclick: () => turnTo(true) }, "All pins"),
      button(".brass", { onclick: () => turnTo(false) }, "Back to the map"),
    ),
    h(
      "div.pinentry",
      { key: `pin ${entry.mark}` },
      h("div.named", {}, badge(entry), h("input.line", title)),
      playing && menuButtons(),
      playing && (entry.found ? act("hidden", "Hide it again") : act("found", "Mark found")),
      section("aloud", "Read aloud", "What does the party find?", playing && entry.words.aloud && show),
      section("secret", "GM only", "What is really going on?"),
      section("waiting", "Waiting", "Monsters, one to a line", bestiary(map, entry)),
      section("loot", "Loot", "One thing to a line"),
    ),
    button("", { key: "delete", onclick: remove }, "Delete the pin"),
  ];
}

/** @param {Key} key */
function listPage({ map, editable, pins }) {
  /** @type {(pin: Row, by: number, way: string, arrow: string) => object} */
  const shift = (pin, by, way, arrow) => {
    const onclick = () => write({ say: "keying", map, mark: pin.mark, what: "number", number: pin.number + by });
    return button(".shift", { "aria-label": `Move ${pin.name} ${way}`, onclick }, arrow);
  };
  /** @param {Row} pin */
  const row = (pin) => {
    const face = [badge(pin), h("span", {}, pin.name)];
    return h(
      "div.pinrow",
      { key: pin.mark || pin.number },
      editable ? button(".pinname", { onclick: () => open(pin.mark) }, face) : h("p.pinname", {}, face),
      !pin.found && !sought && pins.length > 1 && [shift(pin, -1, "up", "↑"), shift(pin, 1, "down", "↓")],
    );
  };
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    sought = target.value;
    table.redraw();
  };
  const find = { key: "find", value: sought, oninput, placeholder: "Find a pin", "aria-label": "Find a pin" };
  const words = sought.trim().toLowerCase();
  const rows = pins.filter((pin) => `${pin.number} ${pin.name}`.toLowerCase().includes(words)).map(row);
  const none = pins.length ? "No pin has that name." : "Take the Pin tool and tap a place on the map.";
  return [
    h("div.keybar", { key: "keybar" }, h("h2", {}, "The key"), button(".brass", { onclick: () => turnTo(false) }, "Back to the map")),
    (pins.length >= MANY || sought) && h("input.line", find),
    rows.length ? rows : h("p.hint", {}, none),
  ];
}

/** The page, if the key is open. */
export function keyPage() {
  if (key?.open) return { page: entryPage(key, key.open) };
  return key && listing ? { page: listPage(key) } : null;
}

export const keyButton = () =>
  Boolean(key?.pins.length) && button(".keyopen", { key: "key", onclick: () => turnTo(true) }, "Key");
