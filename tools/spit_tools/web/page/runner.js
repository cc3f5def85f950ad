// Two touches of one moment may come as two events. Neither is acted on until the other has had time to.
const SETTLE_MS = 2;
const SLICE_MS = 4; // of drawing that can wait, before the browser may show a frame or bring a press
const LONGEST_LAG_MS = 40;
const SUSPENDED_MS = 2000; // a timer this late means that the page was not running

/** Runs the firmware's loop in real time, and feeds it presses in the order of their events' stamps. */
export class Runner {
  #game;
  #showLevel;
  /** @type {{button: number, level: number, stampMs: number}[]} */
  #edges = [];
  /** @type {Map<string | number, number>} Each key or pointer that is down, and its button. */
  #held = new Map();
  #timer = 0;
  #dueMs = performance.now();
  #zeroMs = this.#dueMs; // on the page's clock. The game's stands still while the page is suspended.
  #lagMs = 0; // and is as far behind as presses take to arrive, so that no timer runs past one on its way
  #halted = false;

  /** @param {Game} game @param {(button: number, down: boolean) => void} showLevel */
  constructor(game, showLevel) {
    this.#game = game;
    this.#showLevel = showLevel;
    this.run();
  }

  /** @param {string | number} holder @param {number} button @param {number} stampMs */
  press(holder, button, stampMs) {
    this.release(holder, stampMs);
    if (!this.#isDown(button)) this.#add(button, 0, stampMs);
    this.#held.set(holder, button);
  }

  /** @param {string | number} holder @param {number} stampMs */
  release(holder, stampMs) {
    const button = this.#held.get(holder);
    this.#held.delete(holder);
    if (button !== undefined && !this.#isDown(button)) this.#add(button, 1, stampMs);
  }

  /**
   * Also lets go of every button, whose release the page may never hear of.
   * @param {boolean} asked by a player, and not because the game is out of sight
   */
  pause(asked = false) {
    if (this.#halted) return;
    this.run();
    this.#game.pause(asked);
    this.run();
    for (const holder of this.#held.keys()) this.release(holder, performance.now());
  }

  /** For good. */
  halt() {
    this.#halted = true;
  }

  /** The game has been given something to do. */
  nudge() {
    if (!this.#edges.length) this.run();
  }

  run() {
    clearTimeout(this.#timer);
    if (this.#halted) return;
    const startMs = performance.now();
    if (startMs - this.#dueMs > SUSPENDED_MS) {
      this.#zeroMs += startMs - this.#dueMs;
      this.#game.pause(false);
    }
    let pressMs = 0;
    for (const { button, level, stampMs } of this.#edges.splice(0).sort((a, b) => a.stampMs - b.stampMs)) {
      pressMs = Math.min(stampMs, startMs);
      this.#lagMs = Math.min(startMs - pressMs, LONGEST_LAG_MS);
      this.#game.edge(button, level, pressMs - this.#zeroMs);
      this.#showLevel(button, !level);
    }
    const gameMs = Math.max(startMs - this.#lagMs, pressMs) - this.#zeroMs;
    let restMs = 0;
    do restMs = this.#game.step(gameMs);
    while (restMs === 0 && performance.now() - startMs < SLICE_MS);
    const endMs = performance.now();
    this.#dueMs = Math.max(endMs, startMs + restMs);
    if (restMs >= 0 && !document.hidden) this.#runIn(Math.ceil(this.#dueMs - endMs));
  }

  /** @param {number} delayMs */
  #runIn(delayMs) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.run(), delayMs);
  }

  /** @param {number} button */
  #isDown(button) {
    return [...this.#held.values()].includes(button);
  }

  /** @param {number} button @param {number} level @param {number} stampMs */
  #add(button, level, stampMs) {
    if (this.#edges.push({ button, level, stampMs }) > 1) return;
    const settledMs = performance.now() + SETTLE_MS;
    this.#runIn(SETTLE_MS);
    // After a press a browser may hold timers back until it has shown a frame, which would lack the card.
    requestAnimationFrame(() => this.#edges.length && performance.now() >= settledMs && this.run());
  }
}
