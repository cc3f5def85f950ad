import { isDialogOpen, openDialog } from "./dialogs.js";
import { dropFocus } from "./elements.js";
import { showing } from "./showing.js";

const PRESSES_A_CONTROL = ["Enter", "NumpadEnter", "Space"];

/**
 * @param {import("./runner.js").Runner} runner
 * @param {import("./stage.js").Stage} stage
 * @param {import("./key_choice.js").KeyChoice} choice
 * @param {Record<string, string>} menuKeys
 */
export function listenToKeys(runner, stage, choice, menuKeys) {
  /** @type {Record<string, string | undefined>} */
  const moves = { ...menuKeys, Escape: "escape" };

  /** @param {KeyboardEvent} event @returns {boolean} whether the key is the game's */
  function take({ code, key, repeat, timeStamp }) {
    const button = choice.codes.indexOf(code);
    const move = moves[code];
    const isAControls = PRESSES_A_CONTROL.includes(code) && document.activeElement?.matches("#stage button");
    const isTyped = showing.takesLetters && (key.length === 1 || key === "Backspace");
    if (isAControls || (button < 0 && !move && !isTyped)) return false;
    if (repeat) return true;
    dropFocus();
    stage.useTouch(false);
    if (isTyped) runner.type(key, timeStamp);
    else if (button >= 0 && !showing.takesLetters) runner.press(button, timeStamp);
    else if (move) runner.move(move, timeStamp);
    return true;
  }

  addEventListener("keydown", (event) => {
    if (event.key === "Meta") runner.letGo(); // A Mac reports no release of a key while Cmd is down.
    if (isDialogOpen()) return;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && take(event)) return event.preventDefault();
    if (!event.repeat) runner.wake();
    if (isShortcut) return;
    if (event.key === "F1") {
      event.preventDefault();
      openDialog("#help");
    } else if (showing.atTable && (event.key === "Tab" || event.key.length === 1)) {
      // A finger that slips must not move the focus, or start Firefox's search. Esc pauses and frees Tab.
      event.preventDefault();
    }
  });
  // A touch that the game takes doesn't move the focus into a frame by itself. Some browsers let a frame
  // take it only once the finger has lifted.
  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, () => window.focus());
  addEventListener("keyup", (event) => {
    runner.release(choice.codes.indexOf(event.code), event.timeStamp);
    if (moves[event.code] === "pick") runner.endPick(event.timeStamp);
  });
}
