// Each RGB565 pixel as the canvas's RGBA, low byte first.
const RGBA = new Uint32Array(0x10000).map((_, pixel) => {
  const red = ((pixel >> 11) * 255) / 31;
  const green = (((pixel >> 5) & 63) * 255) / 63;
  const blue = ((pixel & 31) * 255) / 31;
  return red | (green << 8) | (blue << 16) | (255 << 24);
});

/** The panel's picture and backlight. */
export class Glass {
  #canvas;
  #context;
  #image;
  #pixels;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#image = new ImageData(canvas.width, canvas.height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    // A phone may drop a hidden page's canvas.
    canvas.addEventListener("contextrestored", () => this.#context.putImageData(this.#image, 0, 0));
  }

  /**
   * Fill a window from its pixel number `first` on.
   * @param {{x: number, y: number, width: number, height: number}} window
   * @param {number} first
   * @param {Uint8Array} bytes
   */
  paint({ x, y, width, height }, first, bytes) {
    const stride = this.#image.width;
    for (let at = 0, index = first; at < bytes.length; at += 2, index++) {
      const place = (y + Math.floor(index / width)) * stride + x + (index % width);
      this.#pixels[place] = RGBA[(bytes[at] << 8) | bytes[at + 1]];
    }
    this.#context.putImageData(this.#image, 0, 0, x, y, width, height);
  }

  /** A screen has a brightness of its own, so only a low backlight dims it much. @param {number} share */
  light(share) {
    this.#canvas.style.opacity = String(Math.min(1, 1.1 * share ** 0.2));
  }
}
