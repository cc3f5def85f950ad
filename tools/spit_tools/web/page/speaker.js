const VOLUME = 0.08;
const RAMP_S = 0.002; // or each note would click
const REST_AFTER_MS = 10000; // running audio costs processor time, even in silence

/** The piezo. An iPhone's silent switch mutes it: the kind of audio that ignores that stops any music. */
export class Speaker {
  /** @type {{context: AudioContext, wave: OscillatorNode, volume: GainNode} | undefined} */
  #audio;
  #restTimer = 0;

  /**
   * Call this from every press and lift. Browsers allow sound only after one, and iOS counts only the
   * end of a lone tap, so two thumbs or a swipe leave it locked until a later try.
   */
  allow() {
    if (!window.AudioContext) return;
    if (!this.#audio) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const volume = new GainNode(context, { gain: 0 });
      wave.connect(volume).connect(context.destination);
      wave.start();
      this.#audio = { context, wave, volume };
    }
    this.#wake();
  }

  /** @param {number} hertz 0 for silence */
  sound(hertz) {
    if (!this.#audio) return;
    const { context, wave, volume } = this.#audio;
    volume.gain.setTargetAtTime(hertz ? VOLUME : 0, context.currentTime, RAMP_S);
    if (hertz) {
      wave.frequency.value = hertz;
      this.#wake();
    }
  }

  #wake() {
    const context = this.#audio?.context;
    // It is refused during a phone call, or with no sound card.
    if (context?.state !== "running") context?.resume().catch(() => undefined);
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => context?.suspend(), REST_AFTER_MS);
  }
}
