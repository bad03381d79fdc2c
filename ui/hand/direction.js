// Right-to-left words among left-to-right ones, such as a name in one of the app's sentences.
// Left alone, such a name turns the whole sentence round, or pulls the number after it to its left.

const LETTERS = "\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}";
const BACKWARD = new RegExp(`[${LETTERS}\\u200f\\u202b\\u202e\\u2067]`, "gu");
const PHRASE = new RegExp(`([${LETTERS}](?:[^A-Za-z·]*[${LETTERS}])?)`, "u");

const count = (text, pattern) => (text.match(pattern) || []).length;
let named = null;

/** The players at the table. Wherever one is named, the name keeps to itself. */
export function knowNames(names) {
  const patterns = names
    .filter((name) => count(name, BACKWARD))
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  named = patterns.length ? new RegExp(`(${patterns.join("|")})(?!\\p{L})`, "u") : null;
}

/** The text in pieces, with `isolate` applied to each that must keep to itself. */
export function directed(text, isolate) {
  if (!count(text, BACKWARD)) return [text];
  return text.split(/(\n)/).flatMap((line) => {
    const parts = named ? line.split(named) : [line];
    const rest = parts.filter((_, index) => index % 2 === 0).join("");
    const backward = count(rest, BACKWARD) > 2 * count(rest, /[A-Za-z]/g) && !line.includes(" · ");
    if (backward || (!rest && parts.length === 3)) return [line];
    const odd = (even) => (part, index) => (index % 2 ? [isolate(part)] : even(part));
    return parts.flatMap(odd((part) => part.split(PHRASE).flatMap(odd((plain) => [plain]))));
  });
}
