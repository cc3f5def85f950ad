const HEAP_BYTES = 2 << 20;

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
 * From the bytes, and not from an address, because a host's policy may forbid any request.
 * @param {BufferSource} wasm
 * @returns {Promise<MicroPython>}
 */
function loadRuntime(wasm) {
  return new Promise((resolve, reject) => {
    loadMicroPython({
      heapsize: HEAP_BYTES,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(wasm, imports)
          .then(({ instance }) => done(instance))
          .catch(reject);
      },
    }).then(resolve, reject);
  });
}

/** MicroPython, with the firmware and the port in its files. @param {Cargo} cargo */
export async function startPython(cargo) {
  const [[, wasm], ...files] = await unpack(cargo);
  const python = await loadRuntime(wasm);
  for (const [name, content] of files) {
    python.FS.mkdirTree(`/${name}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(name, content);
  }
  return python;
}

/**
 * @param {MicroPython} python
 * @param {Fit} firstFit
 * @returns {Game}
 */
export function startGame(python, firstFit) {
  python.runPython("from port.game import Game");
  // Each look-up of a Python method makes a new proxy, so they are looked up once.
  const game = python.globals.get("Game")(...firstFit);
  const { edge, finger, move, end_pick, type, wake, pause, fit, run_once, targets } = game;
  const { export_save, describe_save, import_save, save_before_import, undo_import } = game;
  const saving = { export_save, describe_save, import_save, save_before_import, undo_import };
  return { edge, finger, move, end_pick, type, wake, pause, fit, run_once, targets, ...saving };
}
