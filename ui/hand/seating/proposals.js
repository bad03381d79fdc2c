// A move that waits for other players' word, or for a second thought. Its bar lies over the
// header, so that nothing moves under a finger when it comes.

import { h, render } from "../dom.js";
import { guarded } from "../input/tap_guard.js";
import { notify, table, write } from "../table.js";

/**
 * @typedef {object} Proposal
 * @property {number} number
 * @property {string} by
 * @property {string} words
 * @property {string} warning what it would end for another player
 * @property {boolean} agreed by this seat
 * @property {string} waiting who has yet to agree
 */

/** @param {Proposal} proposal */
function bar({ number, by, words, warning, agreed, waiting }) {
  /** @type {(label: string, yes: boolean) => unknown} */
  const answer = (label, yes) => {
    const onclick = () => write({ say: "agree", proposal: number, yes });
    return h(yes ? "button.brass" : "button", { type: "button", key: label, onclick }, label);
  };
  const [line, ...answers] = warning
    ? [warning, answer("Wait", false), answer("Go on anyway", true)]
    : !agreed
      ? [`${by} asks. Do you agree?`, answer("Not yet", false), answer("Agree", true)]
      : waiting
        ? [`You agree. Waiting for ${waiting}, or the laptop.`, answer("Take it back", false)]
        : ["Everyone who is here agrees.", answer("Take it back", false), answer("Go on", true)];
  return h(
    "section.proposal",
    { key: number, role: "alert" },
    h("p", {}, h("b", {}, words), h("small", {}, line)),
    h("div", {}, answers),
  );
}

/** @param {Proposal[]} proposals */
function show(proposals) {
  guarded(() => render(document.getElementById("proposal"), proposals.slice(0, 1).map(bar)));
}

const clear = () => show([]);

Object.assign(table.listeners, {
  proposals: (/** @type {{proposals: Proposal[]}} */ { proposals }) => show(proposals),
  lapsed: (/** @type {{why: string}} */ { why }) => notify(why),
  key: clear,
  trouble: clear,
  stranger: clear,
  elsewhere: clear,
});
