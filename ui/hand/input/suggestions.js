// A suggestion that is on the screen stays there, whatever the other players do.

/**
 * @typedef {object} Field
 * @property {string} kind
 * @property {string} default
 * @property {string[]} suggestions
 * @property {{value: unknown, then: Fields}[]} options
 */
/** @typedef {Record<string, Field>} Fields */
/** @typedef {Record<string, {offer?: {about: string, fields?: Fields}}>} Moves */

/** @param {Field} field */
const isSuggested = (field) => field.kind === "text" && field.default === field.suggestions[0];

/**
 * @param {Fields | undefined} before
 * @param {Fields | undefined} after
 */
function carry(before = {}, after = {}) {
  for (const [name, field] of Object.entries(after)) {
    const was = before[name];
    if (was?.kind !== field.kind) continue;
    if (isSuggested(was) && isSuggested(field)) {
      Object.assign(field, { default: was.default, suggestions: was.suggestions });
    }
    for (const option of field.options ?? []) {
      carry(was.options.find((one) => one.value === option.value)?.then, option.then);
    }
  }
}

/**
 * Gives the new hand's offers the suggestions that the same offers had.
 * @param {Moves} before
 * @param {Moves} after
 * @param {string[]} made this seat's own moves, which have used theirs up
 */
export function keepSuggestions(before, after, made) {
  for (const [name, { offer }] of Object.entries(after)) {
    const was = before[name]?.offer;
    if (offer && was?.about === offer.about && !made.includes(name)) carry(was.fields, offer.fields);
  }
}
