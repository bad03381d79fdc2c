// While the phone is offline, it shows what it will send when it is back.

import { h } from "../dom.js";
import { button } from "../fields.js";
import { cancelMove, table } from "../table.js";

/** @typedef {{message: {say: string}, words?: string}} Queued */

/** @type {Record<string, string>} */
const NAMES = { tick: "Your ticks", "hand in": "Hand in", passage: "Your words", jot: "Your notes" };

export function queued() {
  /** @type {Queued[]} */
  const outbox = table.online ? [] : table.outbox;
  if (!outbox.length) return null;
  const things = new Set(outbox.map(({ message, words }) => words || NAMES[message.say] || "Your answer"));
  const move = outbox.some(({ message }) => message.say === "move");
  return h(
    "section.queued",
    { key: "queued", role: "status", inert: Boolean(table.opened) },
    h("p", {}, h("small", {}, "You are offline. Waiting to go:"), h("b", {}, [...things].join(" · "))),
    move && button("", { refused: "", onclick: cancelMove }, "Cancel"),
  );
}
