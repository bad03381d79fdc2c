// The game's poster, fetched when it is asked for, to look at and to save.

import { h } from "../dom.js";
import { seatKey } from "../seating/keys.js";
import { notify, table } from "../table.js";

let address = ""; // of the picture, once it has come
let fetchedAt = "";
let fetching = false;

/** @type {() => any} */
const news = () => table.news;
const now = () => `${news().game} ${news().step}`;

function putAway() {
  URL.revokeObjectURL(address);
  address = "";
  table.redraw();
}

async function fetchPoster() {
  if (fetching) return;
  fetching = true;
  putAway();
  try {
    fetchedAt = now();
    const answer = await fetch("/poster.png", { headers: { Authorization: `Bearer ${seatKey()}` } });
    if (answer.ok) address = URL.createObjectURL(await answer.blob());
    else notify(await answer.text());
  } catch {
    notify("The poster did not come from the laptop. Try again.");
  } finally {
    fetching = false;
    table.redraw();
  }
}

export function posterBlock() {
  const shown = Boolean(address) && fetchedAt === now();
  const label = shown ? "Put the poster away" : fetching ? "Painting the poster…" : "The poster";
  return h(
    "div.poster",
    { key: "poster" },
    h("button.move", { type: "button", onclick: shown ? putAway : fetchPoster }, label),
    shown && h("a.button.move", { href: address, download: `${news().title} poster.png` }, "Save the poster"),
    shown && h("img", { src: address, alt: `The poster of ${news().title}` }),
  );
}
