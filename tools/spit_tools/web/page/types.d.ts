/** Game of port/game.py. */
interface Game {
  edge(button: number, level: number, timeMs: number): void;
  touch(x: number, y: number): number;
  move(move: string): void;
  pause(asked: boolean): void;
  step(timeMs: number): number;
}

/** What bundle.py packs. */
interface Cargo {
  sizes: Record<string, number>;
  gzip: string;
  layouts: Record<string, string[][]>;
  defaultLayout: string;
  menuKeys: Record<string, string>;
}

interface MicroPython {
  _module: { HEAPU8: Uint8Array };
  FS: { mkdirTree(path: string): void; writeFile(path: string, content: Uint8Array | string): void };
  registerJsModule(name: string, module: object): void;
  runPython(code: string): void;
  globals: { get(name: "game"): Game };
}

declare function loadMicroPython(options: { url: string; heapsize: number }): Promise<MicroPython>;

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
