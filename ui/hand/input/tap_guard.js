// A tap acts on what the eye saw. Every control on the page is guarded here, with no code of its own:
// one that has just appeared, changed or slid under the finger ignores it, and so does one that was
// tapped a moment ago, unless it is marked `data-repeats`.

const MOMENT = 400; // milliseconds; the taps of a double tap are up to 300 apart
const CONTROLS = "button, summary, canvas, input[type=file], .veil";
const REPEATING = "[data-repeats], canvas";
const SLACK = 4; // pixels

/** @typedef {{meaning: string, words: string, box: DOMRect}} Look */
/** @typedef {{control: Element, at: number, point: [number, number] | null}} Press */

/** When each control appeared, or came to mean something else. @type {WeakMap<Element, number>} */
const changed = new WeakMap();
/** The places that each has lately left. @type {WeakMap<Element, {at: number, box: DOMRect}[]>} */
const left = new WeakMap();
/** Those that a drawing has left on the page. @type {WeakSet<Element>} */
const known = new WeakSet();
/** @type {Press | null} */
let press = null;
/** @type {{control: Element | null, at: number}} */
let lastTap = { control: null, at: -Infinity };
let answering = false; // the page is being drawn for its owner's own tap or key

/** @returns {Map<Element, Look>} */
function survey() {
  const looks = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (control.closest("[inert]")) continue;
    const meaning = ["data-move", "data-about", "aria-disabled"].map((name) => control.getAttribute(name));
    const words = control.matches(".veil") ? "" : control.textContent;
    looks.set(control, { meaning: meaning.join(), words, box: control.getBoundingClientRect() });
  }
  return looks;
}

/**
 * Runs something that changes the page, and notes what it did to the controls.
 * @param {() => void} change
 */
export function guarded(change) {
  const before = survey();
  change();
  const now = performance.now();
  for (const [control, look] of survey()) {
    const was = known.has(control) && before.get(control);
    known.add(control);
    // One's own tap on "+" is expected to change the bid on the button beside it.
    if (!was || was.meaning !== look.meaning || (was.words !== look.words && !answering)) {
      changed.set(control, now);
    } else if (was.box.x !== look.box.x || was.box.y !== look.box.y || was.box.width !== look.box.width) {
      const lately = (left.get(control) || []).filter(({ at }) => now - at < 4 * MOMENT);
      left.set(control, [...lately, { at: now, box: was.box }]);
    }
  }
}

/** @param {Press} press */
function isUnseen({ control, at, point }) {
  /** @param {DOMRect} box */
  const misses = ({ left, right, top, bottom }) =>
    point && Math.max(left - point[0], point[0] - right, top - point[1], point[1] - bottom) > SLACK;
  const since = at - MOMENT;
  const slid = (left.get(control) || []).some((place) => place.at > since && misses(place.box));
  return slid || (changed.get(control) ?? -Infinity) > since;
}

/** @param {Press} press */
const isRepeat = ({ control, at }) =>
  control === lastTap.control && at - lastTap.at < MOMENT && !control.matches(REPEATING);

/** @param {Event} event */
function controlOf({ target }) {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control && control.matches(".veil") && control !== target ? null : control;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

function answer() {
  answering = true;
  setTimeout(() => (answering = false));
}

/** @param {(words: string) => void} tell says why a tap that was meant did nothing */
export function guardTaps(tell) {
  /** @param {PointerEvent} event */
  const down = (event) => {
    const control = controlOf(event);
    press = control && { control, at: event.timeStamp, point: [event.clientX, event.clientY] };
    // The dice's cover and the map act on the press itself.
    if (press && (isUnseen(press) || isRepeat(press))) event.stopPropagation();
    else answer();
  };
  /** @param {MouseEvent} event */
  const click = (event) => {
    const control = controlOf(event);
    if (!control) return;
    // A key or a screen reader clicks with no press.
    const at = event.detail && press ? press.at : event.timeStamp;
    const point = event.detail && press ? press.point : null;
    const tap = { control, at, point };
    const second = at - lastTap.at < MOMENT;
    const [unseen, repeat] = [isUnseen(tap), isRepeat(tap)];
    [lastTap, press] = [{ control, at: event.timeStamp }, null];
    if (!unseen && !repeat) {
      // Safari does not focus a tapped button, and would leave a field as if it were still being typed in.
      if (control instanceof HTMLButtonElement) control.focus({ preventScroll: true });
      return answer();
    }
    swallow(event);
    if (!second) tell("That changed just as you tapped, so nothing was done.");
  };
  /** @param {KeyboardEvent} event */
  const key = (event) => {
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) swallow(event);
  };
  window.addEventListener("pointerdown", down, true);
  window.addEventListener("click", click, true);
  window.addEventListener("keydown", key, true);
  for (const type of ["pointerup", "input"]) window.addEventListener(type, answer, true);
}
