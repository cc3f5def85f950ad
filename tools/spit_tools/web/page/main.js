import { keepAwake, letSleep } from "./awake.js";
import { startPython } from "./boot.js";
import { showCrash, showOvertaken } from "./dialogs.js";
import { find, padButtons } from "./elements.js";
import { Glass } from "./glass.js";
import { keyLabels, listenToKeys } from "./keys.js";
import { Runner } from "./runner.js";
import { Saves } from "./saves.js";
import { Speaker } from "./speaker.js";
import { listenToPointers } from "./touch.js";

const handheld = find("#handheld", HTMLElement);
const speaker = new Speaker();
/** @type {Runner | undefined} */
let runner;

function halt() {
  runner?.halt();
  speaker.sound(0);
  letSleep();
}

/** What the port may ask of the page: see stubs/page.pyi. @param {MicroPython} python @param {Saves} saves */
function offerThePage(python, saves) {
  const glass = new Glass(find("canvas", HTMLCanvasElement));
  python.registerJsModule("page", {
    paint(/** @type {number[]} */ ...[x, y, width, height, first, address, count]) {
      glass.paint(
        { x, y, width, height },
        first,
        python._module.HEAPU8.subarray(address, address + 2 * count),
      );
    },
    light(/** @type {number} */ share) {
      glass.light(share);
      handheld.classList.toggle("dark", share === 0);
      if (share === 0) letSleep();
    },
    sound: speaker.sound.bind(speaker),
    load: saves.load.bind(saves),
    store: saves.store.bind(saves),
    remove: saves.remove.bind(saves),
    seed: () =>
      Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) =>
        byte.toString(16).padStart(2, "0"),
      ).join(""),
    show_screen(/** @type {string} */ kind, /** @type {boolean} */ hasRows) {
      handheld.dataset.screen = kind;
      handheld.classList.toggle("rows", hasRows);
    },
    show_crash: (/** @type {string} */ log) => showCrash(log, false),
  });
}

/** @param {Runner} runner @param {Saves} saves */
function listenToThePage(runner, saves) {
  for (const type of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(type, () => {
      if (navigator.userActivation?.hasBeenActive === false) return;
      speaker.allow();
      keepAwake();
    });
  }
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      runner.pause();
      speaker.sound(0);
    } else if (saves.check()) {
      runner.run();
    }
  });
  addEventListener("blur", () => runner.pause());
  for (const button of document.querySelectorAll(".pause")) {
    // A finger gives no click while the other player has one down.
    button.addEventListener("pointerup", () => runner.pause(true));
  }
  const fill = find("#fill", HTMLButtonElement);
  fill.hidden = !document.fullscreenEnabled;
  fill.onclick = () => {
    fill.blur(); // or it would take the menus' Enter and Space
    if (document.fullscreenElement) document.exitFullscreen();
    else handheld.requestFullscreen();
  };
  find("#help", HTMLAnchorElement).onclick = () => document.fullscreenElement && document.exitFullscreen();
}

async function main() {
  const fitPixels = () => handheld.style.setProperty("--pixel", `${1 / devicePixelRatio}px`);
  fitPixels();
  addEventListener("resize", fitPixels);

  /** @type {Cargo} */
  const cargo = JSON.parse(find("#cargo", HTMLScriptElement).text);
  const wanted = new URLSearchParams(location.search).get("keys") ?? "";
  const codes = cargo.layouts[Object.hasOwn(cargo.layouts, wanted) ? wanted : cargo.defaultLayout].flat();
  const labels = matchMedia("(pointer: coarse)").matches ? [] : await keyLabels(codes);
  const buttons = padButtons();
  for (const [index, label] of labels.entries()) buttons[index].setAttribute("data-key", label);

  const python = await startPython(cargo, labels);
  const saves = new Saves(() => {
    halt();
    showOvertaken();
  });
  offerThePage(python, saves);
  python.runPython("from port.game import Game; game = Game()");
  // Each look-up of a Python method makes a new proxy, so they are looked up once.
  const { edge, touch, move, pause, step } = python.globals.get("game");
  const game = { edge, touch, move, pause, step };
  runner = new Runner(game, (button, down) => buttons[button].classList.toggle("down", down));
  listenToPointers(runner, game);
  listenToKeys(runner, game, codes, cargo.menuKeys);
  listenToThePage(runner, saves);
}

/** @param {unknown} error */
function fail(error) {
  halt();
  showCrash(error instanceof Error ? `${error}\n${error.stack}` : String(error), true);
}

// Scripts that a browser or an extension adds to the page report no error object, and aren't ours to fail on.
addEventListener("error", (event) => event.error && fail(event.error));
main().catch(fail);
