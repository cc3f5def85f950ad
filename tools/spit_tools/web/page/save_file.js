import { dialogEvents, noteDialogChange } from "./dialogs.js";
import { find } from "./elements.js";
import { fromHex, toHex } from "./hex.js";
import { sayWhose } from "./whose.js";

const FILE_NAME = "spit.sav";
const LARGEST_BYTES = 64_000; // A save is a few kB. A video would not fit in the game's heap.

/** @param {string} words */
function sayOutcome(words) {
  const outcome = find("#outcome", HTMLElement);
  outcome.textContent = words;
  if (words) outcome.scrollIntoView({ block: "nearest" });
}

/** The page is never told whether the browser saved it. @param {File} file */
function downloadSave(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  sayOutcome(`The browser was asked to download ${file.name}. Check that it is among your downloads.`);
}

/** @param {File} file */
async function shareSave(file) {
  sayOutcome("");
  try {
    await navigator.share({ files: [file] });
    sayOutcome(`${file.name} was handed to the app that you chose. Check that it is there.`);
  } catch (error) {
    const wasClosed = error instanceof DOMException && error.name === "AbortError";
    const why = wasClosed
      ? "To keep a copy, choose Save to Files."
      : "The share sheet did not take the file.";
    sayOutcome(`Nothing was exported. ${why}`);
  }
}

/** @param {import("./runner.js").Runner} runner */
function offerExport(runner) {
  find("#export", HTMLButtonElement).onclick = () => {
    const hex = runner.ask((game) => game.export_save());
    if (!hex) return sayOutcome("Nothing was exported. The game has stopped.");
    const file = new File([fromHex(hex)], FILE_NAME, { type: "application/octet-stream" });
    // A download saves nothing on an iPhone's or an iPad's home screen. In a Mac's Dock it works.
    if (navigator.standalone && navigator.maxTouchPoints) shareSave(file);
    else downloadSave(file);
  };
}

/** @param {import("./runner.js").Runner} runner */
function offerImport(runner) {
  const dialog = find("#progress", HTMLDialogElement);
  const choose = find("#import", HTMLButtonElement);
  const picker = find("#picker", HTMLInputElement);
  const offer = find("#offer", HTMLElement);
  const wayBack = find("#way-back", HTMLElement);

  /** @param {(game: Game) => string} save gives it in hexadecimal @returns {Summary} */
  function summaryOf(save) {
    const json = runner.ask((game) => game.describe_save(save(game)));
    return json ? JSON.parse(json) : { refusal: "The game has stopped." };
  }

  function showTheWayBack() {
    const earlier = summaryOf((game) => game.save_before_import());
    wayBack.hidden = "refusal" in earlier;
    if ("players" in earlier) sayWhose(find("#earlier", HTMLElement), earlier);
  }

  /** @param {string} outcome */
  function conclude(outcome) {
    offer.hidden = true;
    showTheWayBack();
    choose.focus(); // The button that had the focus may have gone.
    noteDialogChange(); // Undo appears where Replace was.
    wayBack.scrollIntoView({ block: "nearest" });
    sayOutcome(outcome);
  }

  /** @param {File} file */
  async function askAbout(file) {
    /** @param {string} why */
    const refuse = (why) => conclude(`${file.name} was not imported, and nothing has changed. ${why}`);
    if (file.size > LARGEST_BYTES) return refuse("It is too large to be a Spit save.");
    const content = await file.arrayBuffer().catch(() => undefined);
    if (!content) return refuse("It can't be read.");
    const hex = toHex(new Uint8Array(content));
    const offered = summaryOf(() => hex);
    if ("refusal" in offered) return refuse(offered.refusal);
    const replaced = summaryOf((game) => game.export_save());
    if ("refusal" in replaced) return refuse("What is here could not be kept for an undo.");

    find("#offered-name", HTMLElement).textContent = file.name;
    sayWhose(find("#offered", HTMLElement), offered);
    sayWhose(find("#replaced", HTMLElement), replaced);
    find("#accept", HTMLButtonElement).onclick = () => {
      runner.ask((game) => game.import_save(hex));
      conclude(`Imported ${file.name}.`);
    };
    const decline = find("#decline", HTMLButtonElement);
    decline.onclick = () => refuse("");
    sayOutcome("");
    offer.hidden = false;
    decline.focus();
    offer.scrollIntoView({ block: "nearest" });
  }

  choose.onclick = () => picker.click();
  picker.onchange = async () => {
    for (const file of picker.files ?? []) await askAbout(file);
    picker.value = ""; // or the same file could not be chosen again
  };
  find("#undo", HTMLButtonElement).onclick = () => {
    const isBack = runner.ask((game) => game.undo_import());
    conclude(isBack ? "Your earlier progress is back." : "The browser no longer has your earlier progress.");
  };
  // Another dialog may be opened from within one of the game's steps.
  dialogEvents.addEventListener("open", () => queueMicrotask(() => dialog.open && showTheWayBack()));
  dialog.addEventListener("close", () => {
    sayOutcome("");
    offer.hidden = true;
  });
}

/**
 * Export and import, in the dialog about progress.
 * @param {import("./runner.js").Runner} runner
 */
export function offerTheSaveAsAFile(runner) {
  offerExport(runner);
  offerImport(runner);
}
