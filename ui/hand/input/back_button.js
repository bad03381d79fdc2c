// The phone's Back button or gesture closes an open sheet, where it would have left the table.

let spare = false; // whether the history has an entry for Back to use up

/** @param {() => void} close */
export function onBack(close) {
  window.addEventListener("popstate", () => {
    spare = false;
    close();
  });
}

/** Call it while a sheet is open. The entry outlasts the sheet, and serves the next one. */
export function catchBack() {
  if (!spare) history.pushState(history.state, "");
  spare = true;
}
