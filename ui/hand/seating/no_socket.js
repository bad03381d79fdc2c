// Tells a laptop that cannot be reached from a browser that loads the page but opens no socket.

import { h } from "../dom.js";
import { porch } from "../door.js";
import { roomCode } from "../kept.js";

const SURE = 3; // sockets that failed while the laptop answered

let failures = 0;
let otherAddress = "";

export const hasNoSocket = () => failures >= SURE;

export function socketOpened() {
  failures = 0;
}

/** @param {{open: boolean}} link */
export async function socketFailed(link) {
  if (hasNoSocket()) return;
  try {
    const answer = await fetch("/other-address", { cache: "no-store" });
    otherAddress = await answer.text();
    failures = answer.ok && !link.open ? failures + 1 : 0;
  } catch {
    failures = 0;
  }
}

export function noSocketPage() {
  const href = `//${otherAddress}/#${roomCode()}`;
  const elsewhere = otherAddress !== location.host;
  return porch(
    h("h1", {}, "Table Companion"),
    h("p.trouble", { role: "alert" }, "This page reached the laptop, but the browser will not open a connection for the game."),
    elsewhere && h("p", {}, "Try the laptop’s other address:"),
    elsewhere && h("a.button", { href }, otherAddress),
    h("p", {}, `${elsewhere ? "If that fails too, try" : "Try"} another browser, or turn off this phone’s VPN or Private Relay.`),
  );
}
