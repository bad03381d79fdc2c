// The key by which the laptop knows this phone. It is kept twice, since Safari clears a page's
// storage after a week: here, and in a cookie that only the laptop can read.

import { keep, recall } from "../kept.js";

const MOST_OLDER = 16;

/** @returns {string} */
export const seatKey = () => recall("key", "");

/** From when each room code had a key of its own. The laptop swaps them for the one. */
export function olderKeys() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith("key "));
    return names.slice(0, MOST_OLDER).map((name) => String(recall(name, "")));
  } catch {
    return [];
  }
}

let inCookie = "";

/** @param {string} key */
export function keepKey(key) {
  keep("key", key);
  if (key === inCookie) return;
  inCookie = key;
  fetch("/key", { method: "POST", headers: { Authorization: `Bearer ${key}` } }).catch(() => (inCookie = ""));
}
