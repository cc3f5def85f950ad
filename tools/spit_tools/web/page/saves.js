const PREFIX = "spit/";
const DRAFT = ".new"; // a file on its way to replacing another

/** The firmware's files, in the browser's storage, which other tabs share. */
export class Saves {
  /** @type {Map<string, string | null>} Each file that this tab has read, as it last knew it. */
  #known = new Map();
  #overtaken;

  /** @param {() => void} overtaken is called when another tab has saved something newer */
  constructor(overtaken) {
    this.#overtaken = overtaken;
    addEventListener("storage", () => this.check());
  }

  /** @param {string} name */
  load(name) {
    const text = this.#stored(name);
    if (!name.endsWith(DRAFT)) this.#known.set(name, text);
    return text;
  }

  /** @param {string} name @param {string} text */
  store(name, text) {
    if (!this.check()) return false;
    try {
      localStorage.setItem(PREFIX + name, text);
    } catch {
      return false; // blocked or full
    }
    if (this.#known.has(name)) this.#known.set(name, text);
    return true;
  }

  /** @param {string} name */
  remove(name) {
    if (this.#stored(name) !== null) localStorage.removeItem(PREFIX + name);
  }

  /** False if another tab has saved since this one read. */
  check() {
    const current = [...this.#known].every(([name, text]) => [null, text].includes(this.#stored(name)));
    if (!current) this.#overtaken();
    return current;
  }

  /** @param {string} name */
  #stored(name) {
    try {
      return localStorage.getItem(PREFIX + name);
    } catch {
      return null; // blocked
    }
  }
}
