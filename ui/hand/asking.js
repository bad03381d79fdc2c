// Which of an offer's fields are in question, given the answers so far.

export const isCounted = (field) => field.kind === "number" && field.default === null;
const isTyped = (field) => field.kind === "text" || (field.kind === "number" && !isCounted(field));

export function optionOf(field, value) {
  return (field.options || field.others || []).find((one) => one.value === value && !one.refused);
}

function answer(field, given, likely) {
  if (field.kind === "text") return typeof given === "string" ? given : field.default;
  if (optionOf(field, given)) return given;
  if (field.kind === "number") {
    return Number.isInteger(given) && field.low <= given && given <= field.high
      ? given
      : field.default;
  }
  if (field.options.length === 1) return field.options[0].value;
  return field.quiet || likely ? field.default : null;
}

function* walk(fields, given, likely) {
  for (const [name, field] of Object.entries(fields)) {
    const value = answer(field, given[name], likely);
    yield { name, field, value };
    const option = field.kind === "choice" && optionOf(field, value);
    if (option) yield* walk(option.then, given, likely);
  }
}

/**
 * An offer with something to type is `written`: it is filled in whole, starting from the likely
 * answers, and sent by a button. Any other is asked a tap at a time, and the last tap sends it.
 */
export function asking(offer, given) {
  const tapped = [...walk(offer.fields, given, false)];
  const written = tapped.some(({ field }) => isTyped(field));
  const questions = written ? [...walk(offer.fields, given, true)] : tapped;
  const open = questions.filter(({ value }) => value === null);
  const answers = Object.fromEntries(questions.map(({ name, value }) => [name, value]));
  return { written, questions, open, answers };
}
