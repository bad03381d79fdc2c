// While the stage hides a result, the laptop sends no news, and the hand's old moves are covered.
// A sheet that is open, or a field that is being typed in, stays in reach.

import { table } from "../table.js";

const cover = /** @type {HTMLElement} */ (document.getElementById("suspense"));
const LONGEST = 30000; // in case the laptop goes away meanwhile
let timer = 0;

/** @param {boolean} hiding */
function show(hiding) {
  const typing = document.activeElement && document.activeElement.matches("input, textarea");
  cover.hidden = !hiding || table.screen !== "hand";
  cover.className = typing || table.opened || table.tab !== "play" ? "aside" : "";
  clearTimeout(timer);
  if (hiding) timer = setTimeout(() => show(false), LONGEST);
}

Object.assign(table.listeners, {
  suspense: (/** @type {{hiding: boolean}} */ { hiding }) => show(hiding),
  seats: () => show(false), // the first news after a lost connection
  wait: () => show(false),
});
