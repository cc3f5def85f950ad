// Two touches of one moment may come as two events. Neither is acted on until the other has had time to.
const SETTLE_MS = 2;
const SLICE_MS = 4; // of drawing that can wait, before the browser may show a frame or bring a press
const LONGEST_LAG_MS = 40;
const SUSPENDED_MS = 2000; // a timer this late means that the page was not running

/** Runs the firmware's loop in real time, and feeds it keys and fingers in the order of their events' stamps. */
export class Runner {
  #game;
  /** @type {{stampMs: number, deliver: (timeMs: number) => void}[]} */
  #inputs = [];
  /** @type {Set<number>} The buttons that are down. */
  #buttons = new Set();
  /** @type {Map<number, Pixel>} Each finger that is down, and where. */
  #fingers = new Map();
  #timer = 0;
  #dueMs = performance.now();
  #zeroMs = this.#dueMs; // on the page's clock. The game's stands still while the page is suspended.
  #lagMs = 0; // and is as far behind as presses take to arrive, so that no timer runs past one on its way
  #settledMs = 0;
  #expectsFrame = false;
  #halted = false;
  #isPicking = false;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.run();
  }

  get isTouched() {
    return this.#fingers.size > 0;
  }

  /** @param {number} button @param {number} stampMs */
  press(button, stampMs) {
    this.release(button, stampMs);
    this.#buttons.add(button);
    this.#add(stampMs, (timeMs) => this.#game.edge(button, 0, timeMs));
  }

  /** @param {number} button @param {number} stampMs */
  release(button, stampMs) {
    if (this.#buttons.delete(button)) this.#add(stampMs, (timeMs) => this.#game.edge(button, 1, timeMs));
  }

  /** @param {number} id @param {Phase} phase @param {Pixel} pixel @param {number} stampMs */
  finger(id, phase, { x, y }, stampMs) {
    const last = this.#fingers.get(id);
    if (phase !== "down" && !last) return;
    if (phase === "move" && last?.x === x && last.y === y) return;
    if (phase === "down" || phase === "move") this.#fingers.set(id, { x, y });
    else this.#fingers.delete(id);
    this.#add(stampMs, (timeMs) => this.#game.finger(id, phase, x, y, timeMs));
  }

  /** A menu key. @param {string} name @param {number} stampMs */
  move(name, stampMs) {
    if (name === "pick") this.#isPicking = true;
    this.#add(stampMs, (timeMs) => this.#game.move(name, timeMs));
  }

  /** The key that picked has come up. @param {number} stampMs */
  endPick(stampMs) {
    this.#isPicking = false;
    this.#add(stampMs, (timeMs) => this.#game.end_pick(timeMs));
  }

  /** @param {string} key a character, or "Backspace" @param {number} stampMs */
  type(key, stampMs) {
    this.#add(stampMs, () => this.#game.type(key));
  }

  wake() {
    this.ask((game) => game.wake());
  }

  /** @param {boolean} asked by a player, and not because the game is out of sight */
  pause(asked) {
    this.ask((game) => game.pause(asked));
    this.letGo();
  }

  /** @param {Fit} fit */
  fit(fit) {
    this.letGo();
    this.ask((game) => game.fit(...fit));
  }

  /** Of every button and finger, whose release the page may never hear of. */
  letGo() {
    const nowMs = performance.now();
    for (const button of this.#buttons) this.release(button, nowMs);
    if (this.#isPicking) this.endPick(nowMs);
    for (const [id, pixel] of this.#fingers) this.finger(id, "cancel", pixel, nowMs);
  }

  /**
   * Call the game, once it has had all earlier input, and let it act on the call.
   * @template T
   * @param {(game: Game) => T} call
   */
  ask(call) {
    if (this.#halted) return undefined;
    this.run();
    const answer = call(this.#game);
    this.run();
    return answer;
  }

  /**
   * Call this on painting. If a frame is due when a press comes, Chromium holds timers back until it is
   * shown, and it would lack the card. Asking for a frame at the press itself would cause that very wait.
   */
  expectFrame() {
    if (this.#expectsFrame) return;
    this.#expectsFrame = true;
    requestAnimationFrame(() => {
      if (this.#inputs.length && performance.now() >= this.#settledMs) this.run();
      this.#expectsFrame = false;
    });
  }

  /** For good. */
  halt() {
    this.#halted = true;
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
    for (const { stampMs, deliver } of this.#inputs.splice(0).sort((a, b) => a.stampMs - b.stampMs)) {
      pressMs = Math.min(stampMs, startMs);
      this.#lagMs = Math.min(startMs - pressMs, LONGEST_LAG_MS);
      deliver(pressMs - this.#zeroMs);
    }
    const gameMs = Math.max(startMs - this.#lagMs, pressMs) - this.#zeroMs;
    let restMs = 0;
    do restMs = this.#game.run_once(gameMs);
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

  /** @param {number} stampMs @param {(timeMs: number) => void} deliver */
  #add(stampMs, deliver) {
    if (this.#inputs.push({ stampMs, deliver }) > 1) return;
    this.#settledMs = performance.now() + SETTLE_MS;
    this.#runIn(SETTLE_MS);
  }
}
