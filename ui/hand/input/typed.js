// A draft is the answers so far, by field. Under `META` it says which were typed, and for what.

export const META = "?";

/**
 * @typedef {object} Purpose
 * @property {number} game
 * @property {string} [move]
 * @property {string} [about]
 * @property {string} [board] the map, if it is a label
 * @property {boolean} [inSheet] the move was opened, and may be one of the rarer ones
 */
/** @typedef {Record<string, any>} Draft */

/**
 * @param {Draft | undefined} draft
 * @param {string} field
 * @param {string} words
 * @param {Purpose | null} purpose null if the words are the app's suggestion
 * @returns {Draft}
 */
export function typedInto(draft, field, words, purpose) {
  const meta = draft?.[META];
  const typed = new Set(meta?.typed);
  if (purpose && words.trim()) typed.add(field);
  else typed.delete(field);
  return { ...draft, [field]: words, [META]: { ...meta, ...purpose, typed: [...typed] } };
}

/**
 * All that the player typed into it.
 * @param {Draft | undefined} draft
 * @returns {string}
 */
export const wordsIn = (draft) =>
  (draft?.[META]?.typed ?? []).map((/** @type {string} */ field) => draft?.[field]).join("\n");

/** @param {unknown} words */
const bare = (words) => String(words).replace(/\s/g, "").normalize();

/**
 * Whether that move, with those answers, has all that the player typed into it.
 * @param {Draft} draft
 * @param {string} move
 * @param {Record<string, unknown>} answers
 */
export const wasTypedFor = (draft, move, answers) =>
  draft[META]?.move === move && draft[META].typed.every((/** @type {string} */ field) => bare(draft[field]) === bare(answers[field]));
