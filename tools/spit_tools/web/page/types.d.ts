type Fit = [upright: boolean, touch: boolean, labelsAsJson: string];
type Phase = "down" | "move" | "up" | "cancel";

/** Of the glass. */
interface Pixel {
  x: number;
  y: number;
}

/** Game of port/game.py. */
interface Game {
  edge(button: number, level: number, timeMs: number): void;
  finger(id: number, phase: Phase, x: number, y: number, timeMs: number): void;
  move(move: string, timeMs: number): void;
  end_pick(timeMs: number): void;
  type(key: string): void;
  wake(): void;
  pause(asked: boolean): void;
  fit(...fit: Fit): void;
  run_once(timeMs: number): number;
  targets(): string;
  export_save(): string;
  describe_save(hex: string): string;
  import_save(hex: string): void;
  save_before_import(): string;
  undo_import(): boolean;
}

/** Whose progress a save holds. */
interface Progress {
  players: { name: string; medals: number; matches: number }[];
  unfinished: boolean;
}

/** What describe_save returns, as JSON. */
type Summary = Progress | { refusal: string };

/** What bundle.py packs. */
interface Cargo {
  sizes: Record<string, number>;
  gzip: string;
  layouts: Record<string, string[][]>;
  defaultLayout: string;
  menuKeys: Record<string, string>;
  signNames: Record<string, string>;
}

interface MicroPython {
  _module: { HEAPU8: Uint8Array };
  FS: { mkdirTree(path: string): void; writeFile(path: string, content: Uint8Array | string): void };
  registerJsModule(name: string, module: object): void;
  runPython(code: string): void;
  globals: { get(name: "Game"): (...fit: Fit) => Game };
}

declare function loadMicroPython(options: {
  heapsize: number;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<MicroPython>;

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
  standalone?: boolean;
}

interface Window {
  spitTargets: Game["targets"];
}

interface WindowEventMap {
  beforeinstallprompt: Event & { prompt(): void };
}

/** TypeScript's own types for a worker can't be used beside those for a page. */
interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<{ postMessage(message: string): void }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate",
    listener: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listener: (event: {
      request: Request;
      respondWith(response: Promise<Response>): void;
      waitUntil(work: Promise<void>): void;
    }) => void,
  ): void;
}
