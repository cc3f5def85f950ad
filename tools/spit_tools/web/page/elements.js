/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** The pad's buttons, in the board's order: the left seat's piles and ACTION, then the right's. */
export function padButtons() {
  return [...document.querySelectorAll(".pile, .action")];
}
