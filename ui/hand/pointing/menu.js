// The GM's menu for a token or a place. The laptop says what is on it, and makes the moves.

import { h } from "../dom.js";
import { link, notify, table } from "../table.js";

/** @typedef {{title: string, lines: string[], buttons: {id: string, name: string}[]}} Menu */

/** @type {Menu | null} */
let menu = null;

export function forgetMenu() {
  menu = null;
}

/** @param {{menu: Menu | null}} news */
export function hearMenu(news) {
  if (/** @type {any} */ (table.news)?.tab === table.tab) menu = news.menu;
}

/** @param {string} name */
function pick(name) {
  if (table.online) link.send({ say: "pick", what: "menu", name });
  else notify("You are offline, so that cannot be done yet.");
}

export const menuButtons = () =>
  menu &&
  h("div.deeds", {}, menu.buttons.map(({ id, name }) => h("button", { key: id, type: "button", onclick: () => pick(id) }, name)));

/** It takes the place of the map's tools, and so covers no token. */
export function menuPanel() {
  if (!menu) return null;
  const close = h("button", { type: "button", "aria-label": "Close this menu", onclick: () => pick("close") }, "×");
  return h(
    "section.pointed",
    { key: "pointed", "aria-label": menu.title },
    h("div.titled", {}, h("h3", { dir: "auto" }, menu.title), close),
    menuButtons(),
    menu.lines.map((line) => h("p", { dir: "auto" }, line)),
  );
}
