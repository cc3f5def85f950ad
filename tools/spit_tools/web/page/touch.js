import { find, padButtons } from "./elements.js";

/**
 * Fingers and the mouse, on the pad's buttons and on the picture.
 * @param {import("./runner.js").Runner} runner
 * @param {Game} game
 */
export function listenToPointers(runner, game) {
  const handheld = find("#handheld", HTMLElement);
  const canvas = find("canvas", HTMLCanvasElement);
  const buttons = padButtons();

  /** Offsets are in the canvas's own frame, however it is turned. @param {PointerEvent} event */
  function buttonUnder({ target, offsetX, offsetY }) {
    if (target !== canvas) return buttons.indexOf(/** @type {Element} */ (target));
    const pixel = (/** @type {number} */ offset, /** @type {number} */ size) =>
      Math.max(0, Math.min(size - 1, Math.floor((offset * canvas.width) / canvas.clientWidth)));
    return game.touch(pixel(offsetX, canvas.width), pixel(offsetY, canvas.height));
  }

  handheld.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const button = buttonUnder(event);
    if (button >= 0) runner.press(event.pointerId, button, event.timeStamp);
    else runner.nudge();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => runner.release(event.pointerId, event.timeStamp));
  }
  // Styles alone don't stop Safari's magnifier and double-tap zoom, or Android's long-press menu.
  for (const element of [canvas, ...buttons]) {
    element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }
  handheld.addEventListener("contextmenu", (event) => event.preventDefault());
}
