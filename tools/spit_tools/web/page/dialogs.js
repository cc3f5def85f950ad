import { find } from "./elements.js";

/** @param {string} log @param {boolean} fatal whether the game can go on only after a reload */
export function showCrash(log, fatal) {
  const dialog = find("#crash", HTMLDialogElement);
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
  if (fatal) dialog.onclose = () => location.reload();
  if (!dialog.open) dialog.showModal();
}

export function showOvertaken() {
  const dialog = find("#overtaken", HTMLDialogElement);
  dialog.onclose = () => location.reload();
  if (!dialog.open) dialog.showModal();
}
