import { dropFocus, find } from "./elements.js";

const DOUBLE_TAP_MS = 500;
const NAMES_A_POLICY = /Content Security Policy|\bCSP\b/i; // Chromium's error has the first, and Firefox's the second.

/** Sends "open" and "close" for every dialog. */
export const dialogEvents = new EventTarget();

let dialogChangedMs = -DOUBLE_TAP_MS;

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

/** Then a tap is the second half of a double tap, and was not aimed at what now lies under it. */
export function hasDialogJustChanged() {
  return performance.now() - dialogChangedMs < DOUBLE_TAP_MS;
}

/** Call it when a dialog's buttons move, too. */
export function noteDialogChange() {
  dialogChangedMs = performance.now();
}

/** @param {"open" | "close"} change */
function announce(change) {
  noteDialogChange();
  dialogEvents.dispatchEvent(new Event(change));
}

export function listenToDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    /** The keyboard's clicks have no count. @param {MouseEvent} event */
    const dropStrayClick = (event) => {
      if (event.detail === 0 || !hasDialogJustChanged()) return;
      event.preventDefault();
      event.stopPropagation();
    };
    dialog.addEventListener("click", dropStrayClick, { capture: true });
    dialog.addEventListener("close", () => {
      if (!isDialogOpen()) dropFocus();
      announce("close");
    });
  }
}

/** @param {string} selector */
export function openDialog(selector) {
  const dialog = find(selector, HTMLDialogElement);
  if (dialog.open) return;
  dialog.showModal();
  announce("open");
}

/** @param {string} selector of a dialog after which the game can go on only by a reload */
export function openLastDialog(selector) {
  find(selector, HTMLDialogElement).onclose = () => location.reload();
  openDialog(selector);
}

/** @param {string} log @param {boolean} fatal whether the game can go on only after a reload */
export function showCrash(log, fatal) {
  const text = find("#crash textarea", HTMLTextAreaElement);
  const copy = find("#copy", HTMLButtonElement);
  text.value = `# ${find("#version", HTMLElement).textContent}\n# ${navigator.userAgent}\n${log}`;
  copy.textContent = "Copy the log";
  copy.onclick = async () => {
    text.select();
    // A page from a plain http host has no clipboard, but the text is selected for the user to copy.
    await navigator.clipboard?.writeText(text.value).then(
      () => (copy.textContent = "Copied"),
      () => undefined,
    );
  };
  (fatal ? openLastDialog : openDialog)("#crash");
}

/** Trying again would fail again, so nothing offers to. @param {string} log */
export function showFailedStart(log) {
  const isForbidden = NAMES_A_POLICY.test(log);
  const notice = isForbidden ? "#forbidden" : "#cannot-run";
  find(`${notice} pre`, HTMLElement).textContent = log;
  find(notice, HTMLElement).hidden = false;
  document.body.classList.toggle("allowed", !isForbidden);
}
