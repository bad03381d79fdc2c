// Right-to-left words among left-to-right ones, such as a name in one of the app's sentences.
// Left alone, such a name turns the whole sentence round, or pulls the number after it to its left.
// The rule is that of companion/bidi.py, and a test holds the two together.

const LETTERS = "\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}";
const BACKWARD = new RegExp(`[${LETTERS}\\u200f\\u202b\\u202e\\u2067]`, "gu");
const PHRASE = new RegExp(`([${LETTERS}](?:[^A-Za-z·]*[${LETTERS}])?)`, "u");
const ISOLATED = /\u2068([^\u2069]*)\u2069/;
const OUR_OWN = / · |(^|[^\p{L}\p{N}_])[a-z]+[^\p{L}_]*$/u;

const count = (text, pattern) => (text.match(pattern) || []).length;
const lettersOf = (text) => text.match(/\p{L}/gu) || [];
let named = null;

/** The players at the table. Wherever one is named, the name keeps to itself. */
export function knowNames(names) {
  const patterns = names
    .filter((name) => count(name, BACKWARD))
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const whole = `(^|[^\\p{L}\\p{N}_\\u2068])(${patterns.join("|")})(?![\\p{L}\\p{N}_])`;
  named = patterns.length ? new RegExp(whole, "gu") : null;
}

/** The text in pieces, with `isolate` applied to each that must keep to itself. */
export function directed(text, isolate) {
  if (!count(text, BACKWARD)) return [text];
  return text.split(/(\n)/).flatMap((line) => {
    const parts = (named ? line.replace(named, "$1\u2068$2\u2069") : line).split(ISOLATED);
    const rest = parts.filter((_, index) => index % 2 === 0).join("");
    if (!rest && parts.length === 3) return [mark(parts[1]) + parts[1]];
    const odd = (even) => (part, index) => (index % 2 ? [isolate(part)] : even(part));
    if (runsBackward(rest)) return [mark(rest), ...parts.flatMap(odd((plain) => [plain]))];
    return parts.flatMap(odd((part) => part.split(PHRASE).flatMap(odd((plain) => [plain]))));
  });
}

function runsBackward(text) {
  const letters = lettersOf(text);
  return 3 * count(letters.join(""), BACKWARD) > 2 * letters.length && !OUR_OWN.test(text);
}

/** A browser goes by the first letter, so a line that starts the other way needs a mark. */
function mark(text) {
  const backward = runsBackward(text);
  if (backward === count(lettersOf(text)[0] || "", BACKWARD) > 0) return "";
  return backward ? "\u200f" : "\u200e";
}
