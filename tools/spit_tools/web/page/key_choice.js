import { find } from "./elements.js";

const CHOICE_NAME = "spit-keys"; // in the browser's storage
/** @type {Record<string, string>} */
const US_SIGNS = { BracketLeft: "[", BracketRight: "]", Period: ".", Comma: ",", Slash: "/" };

/** Which keys stand for the pad's buttons. The address's `?keys=` or the help chooses, and it is kept. */
export class KeyChoice {
  #layouts;
  #printed;
  #signNames;
  #name;

  /** @param {Cargo} cargo @param {Map<string, string> | undefined} printed on each key, if that is known */
  constructor({ layouts, defaultLayout, signNames }, printed) {
    this.#signNames = signNames;
    this.#layouts = layouts;
    this.#printed = printed;
    this.#name = defaultLayout;
    try {
      this.#choose(localStorage.getItem(CHOICE_NAME));
    } catch {
      // Blocked storage has no choice in it.
    }
    this.#choose(new URLSearchParams(location.search).get("keys"));
  }

  /** In the order of the pad's buttons. */
  get codes() {
    return this.#layouts[this.#name].flat();
  }

  /** What the game's sentences call them. */
  get labels() {
    return this.codes.map((code) => this.#label(code)).map((label) => this.#signNames[label] ?? label);
  }

  /** Fill in the help. @param {() => void} changed */
  offer(changed) {
    const fieldset = find("#keys", HTMLFieldSetElement);
    for (const input of fieldset.querySelectorAll("input")) {
      input.checked = input.value === this.#name;
      for (const [index, seat] of input.parentElement?.querySelectorAll(".caps").entries() ?? []) {
        seat.replaceChildren(...this.#layouts[input.value][index].map((code) => this.#cap(code)));
      }
      input.onchange = () => {
        this.#choose(input.value);
        // Or a reload would go back to the address's choice.
        const address = new URL(location.href);
        address.searchParams.delete("keys");
        history.replaceState(history.state, "", address);
        changed();
      };
    }
  }

  /** @param {string | null} name */
  #choose(name) {
    if (name === null || !Object.hasOwn(this.#layouts, name)) return;
    this.#name = name;
    try {
      localStorage.setItem(CHOICE_NAME, name);
    } catch {
      // The page says elsewhere that it can't save.
    }
  }

  /** @param {string} code */
  #label(code) {
    const own = this.#printed?.get(code) ?? "";
    // Keyboards for other scripts print the US letters too.
    return /^[!-\u024f]$/.test(own) ? own.toUpperCase() : (US_SIGNS[code] ?? code.replace("Key", ""));
  }

  /** @param {string} code */
  #cap(code) {
    return Object.assign(document.createElement("kbd"), { textContent: this.#label(code) });
  }
}
