/** @type {Record<string, string>} */
const US_SIGNS = { BracketLeft: "[", BracketRight: "]", Period: ".", Comma: ",", Slash: "/" };

/** What is printed on each of those keys. @param {string[]} codes */
export async function keyLabels(codes) {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  return codes.map((code) => {
    const own = layout?.get(code) ?? "";
    // Keyboards for other scripts print the US letters too.
    return /^[!-\u024f]$/.test(own) ? own.toUpperCase() : (US_SIGNS[code] ?? code.replace("Key", ""));
  });
}

/**
 * @param {import("./runner.js").Runner} runner
 * @param {Game} game
 * @param {string[]} codes of the pad's buttons
 * @param {Record<string, string>} menuKeys
 */
export function listenToKeys(runner, game, codes, menuKeys) {
  addEventListener("keydown", (event) => {
    const reading = scrollY > innerHeight / 2 || document.querySelector("dialog[open]");
    if (reading || event.ctrlKey || event.metaKey || event.altKey) return;
    const { code } = event;
    if (codes.includes(code)) {
      if (!event.repeat) runner.press(code, codes.indexOf(code), event.timeStamp);
    } else if (code in menuKeys && !document.querySelector(":focus-visible")) {
      if (!event.repeat) game.move(menuKeys[code]);
      runner.nudge();
    } else if (code === "Escape") {
      runner.pause(true);
    } else {
      return;
    }
    event.preventDefault();
  });
  addEventListener("keyup", (event) => runner.release(event.code, event.timeStamp));
}
