// The pages before a seat or a stage: the room code, and waiting.

import { h } from "./dom.js";
import { roomCode, useRoomCode } from "./kept.js";

export const porch = (...children) =>
  h("main.porch", {}, h("img.crest", { src: "/icon.png", alt: "" }), children);

export function codePage(why, join) {
  const onsubmit = (event) => {
    event.preventDefault();
    useRoomCode(event.target.elements.code.value);
    if (roomCode()) join();
  };
  const code = h("input.line.code", {
    id: "code",
    required: true,
    maxlength: 12,
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  return porch(
    h("h1", {}, "Table Companion"),
    h(
      "form.form",
      { onsubmit },
      h("label", { for: "code" }, "The room code, from the TV or the laptop"),
      code,
      why && h("p.trouble", { role: "alert" }, why),
      h("button.move.brass", {}, "Join"),
    ),
  );
}

export function waitPage(reached) {
  const words = reached
    ? "The game is being set out on the laptop."
    : "Looking for the laptop. Is this on the same Wi-Fi, and are phones turned on there?";
  return porch(h("h1", {}, "Table Companion"), h("p", { role: "status" }, words));
}
