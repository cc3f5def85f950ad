const HEAP_BYTES = 2 << 20;
const BOARD = "spit/board.json";

/** @param {Cargo} cargo */
async function unpack({ sizes, gzip }) {
  const text = atob(gzip);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer();
  let end = 0;
  return new Map(
    Object.entries(sizes).map(([name, size]) => {
      end += size;
      return [name, new Uint8Array(bytes, end - size, size)];
    }),
  );
}

/**
 * MicroPython, with the firmware and the port in its files.
 * @param {Cargo} cargo
 * @param {string[]} labels of the keys, for the firmware to draw. With none, it names the pad's buttons.
 */
export async function startPython(cargo, labels) {
  const [[, wasm], ...files] = await unpack(cargo);
  const url = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const python = await loadMicroPython({ url, heapsize: HEAP_BYTES });
  URL.revokeObjectURL(url);
  for (const [name, content] of files) {
    python.FS.mkdirTree(`/${name}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(name, content);
    if (name === BOARD) {
      const board = JSON.parse(new TextDecoder().decode(content));
      const key_labels = labels.length ? labels : board.key_labels;
      python.FS.writeFile(name, JSON.stringify({ ...board, simulated: true, key_labels }));
    }
  }
  return python;
}
