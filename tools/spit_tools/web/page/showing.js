/** What the game last said of its screen: see show_screen in stubs/page.pyi. */
export const showing = { kind: "", atTable: false, atRest: false, pair: false, takesLetters: false };

/** @type {(() => void)[]} */
const screenListeners = [];

/** @param {() => void} listener */
export function onEachScreen(listener) {
  screenListeners.push(listener);
}

/** @param {string} kind @param {boolean} atRest @param {boolean} pair @param {boolean} takesLetters */
export function noteScreen(kind, atRest, pair, takesLetters) {
  Object.assign(showing, { kind, atTable: kind === "table", atRest, pair, takesLetters });
  // The game is in the middle of a step, and a listener may want to call it.
  for (const listener of screenListeners) queueMicrotask(listener);
}
