// The rest of the seat's moves, under their headings, with a line to find one by.

import { h } from "../dom.js";
import { moveButton } from "../moves.js";
import { table } from "../table.js";

/** @typedef {{heading: string, moves: string[]}} Shelf */
/** @typedef {{title: string, offer?: {label: string}}} Move */

let sought = "";

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’]/g, "'").toLowerCase();

export function forgetSought() {
  sought = "";
}

/** Those that can be made now. One that is looked for shows even if it cannot, to say why. */
export function moreMoves() {
  const news = /** @type {any} */ (table.news);
  /** @type {Shelf[]} */
  const all = news.tab === "more" ? news.hand.more : [];
  const words = folded(sought).split(/\s+/).filter(Boolean);
  const shelves = all.map(({ heading, moves }) => {
    const shown = moves.filter((name) => {
      /** @type {Move} */
      const { title, offer } = news.moves[name];
      const names = folded(["", heading, title, offer?.label, news.hand.labels[name]].join(" "));
      return words.length ? words.every((word) => names.includes(` ${word}`)) : offer;
    });
    const buttons = shown.map((name) => moveButton(name, { wary: true }));
    return shown.length > 0 && [h("h2.title", { key: heading }, heading), h("div.shelf.two", { key: heading }, buttons)];
  });
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    sought = target.value;
    table.redraw();
  };
  const label = "Find a move";
  const line = { key: "search", type: "search", "aria-label": label, placeholder: label, value: sought, autocomplete: "off", oninput };
  const none = words.length > 0 && !shelves.some(Boolean);
  return [h("input.line", line), shelves, none && h("p.hint", {}, "No move has those words. Try fewer.")];
}
