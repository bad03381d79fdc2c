// Picking a seat, or adding one.

import { h } from "./dom.js";
import { porch } from "./door.js";
import { button, longName, worded } from "./fields.js";
import { keep, recall } from "./kept.js";
import { medallion } from "./pieces.js";
import { link, own, table } from "./table.js";

const LONGEST_NAME = 40;

const sit = (request) => link.send({ say: "sit", ...request });

export function lobbyPage() {
  const { title, asks } = table.lobby;
  if (asks) {
    return porch(
      h("h1", {}, title),
      h("p", { role: "status" }, `Ask the host to let this phone be ${asks}. The laptop is asking now.`),
      button(".move", { onclick: () => sit({}) }, worded("Never mind")),
    );
  }
  const seats = table.seats
    .filter((place) => place.status !== "gone")
    .map(({ seat, name, colour, phone }) =>
      button(
        ".option",
        { key: seat, "data-seat": seat, onclick: () => sit({ seat }) },
        medallion(colour),
        worded(name, phone && "On another phone"),
      ),
    );
  const onsubmit = (event) => {
    event.preventDefault();
    sit({ name: event.target.elements.newcomer.value });
  };
  const name = h("input.line", {
    name: "newcomer",
    value: recall(own("name"), ""),
    oninput: ({ target }) => keep(own("name"), target.value),
    required: true,
    dir: "auto",
    maxlength: LONGEST_NAME,
    autocomplete: "given-name",
    placeholder: "Or add your name",
    "aria-label": "Add your name",
  });
  return porch(
    h("h1", {}, title),
    h("h2.title", {}, "Who are you?"),
    h("div.options", { class: table.seats.some(longName) ? "lines" : "pairs" }, seats),
    h("form.adding", { onsubmit }, name, h("button.brass", {}, "Sit down")),
  );
}
