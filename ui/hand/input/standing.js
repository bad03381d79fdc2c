// Why a phone's player has no part just now: they have left, they are away, or the game is paused.

import { h } from "../dom.js";
import { moveButton } from "../moves.js";
import { me, table } from "../table.js";

let paused = false;

Object.assign(table.listeners, { pause: (/** @type {{on: boolean}} */ { on }) => (paused = on) });

export function standing() {
  const { back } = /** @type {any} */ (table.news);
  const { status } = /** @type {any} */ (me());
  const reasons = [
    status === "gone" && ["You have left this game", "The laptop can seat you again."],
    status === "away" && ["You are away", "The table skips you."],
    paused && ["The game is paused", "Every move is saved."],
  ];
  const reason = reasons.find(Boolean);
  if (!reason) return null;
  return h(
    "section.standing",
    { key: "standing", role: "status", inert: Boolean(table.opened) },
    h("p", {}, h("b", {}, reason[0]), h("small", {}, reason[1])),
    back && moveButton(back, { look: "brass" }),
  );
}
