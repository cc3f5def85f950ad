import { dialogEvents, isDialogOpen } from "./dialogs.js";
import { find } from "./elements.js";
import { onEachScreen, showing } from "./showing.js";

/**
 * For a page of `spit web --site`: work offline, and take a new release when that loses nothing.
 * @param {import("./runner.js").Runner} runner
 * @param {import("./saves.js").Saves} saves
 */
export function stayInstalled(runner, saves) {
  const site = document.querySelector("meta[name=spit-release]");
  // A file, a sandboxed frame and a plain http host can have no worker. In that frame, even asking throws.
  const hasAHost = location.protocol !== "file:" && window.origin !== "null";
  if (!(site instanceof HTMLMetaElement && hasAHost && navigator.serviceWorker)) return;
  const workers = navigator.serviceWorker;
  let outdated = false;

  function updateIfSafe() {
    if (!outdated || !showing.atRest || isDialogOpen()) return;
    runner.pause(false); // which saves
    if (saves.trouble) return;
    outdated = false; // A second reload would cancel the first.
    location.reload();
  }

  // Both fail when offline or where storage is blocked, and the game goes on as it is.
  const registered = workers.register(site.dataset.worker ?? "").catch(() => undefined);
  const lookForARelease = async () => (await registered)?.update().catch(() => undefined);

  workers.onmessage = ({ data: release }) => {
    outdated = release !== site.content;
    updateIfSafe();
  };
  dialogEvents.addEventListener("close", updateIfSafe);
  onEachScreen(updateIfSafe);
  // An app on the home screen may stay open for weeks.
  onEachScreen(() => showing.atRest && lookForARelease());
  document.addEventListener("visibilitychange", () => document.hidden || lookForARelease());
}

/** Where the browser lets a page offer it. This event comes once, and early. */
export function offerToInstall() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // or the browser's own offer could cover a round
    const button = find("#install", HTMLButtonElement);
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      event.prompt();
    };
  });
}
