import createFigure from "#wasm/figure";
import { compress, expand } from "../code/link-text.ts";
import type { Asset } from "./asset-store.ts";
import { type LazyModules, loadAsset, loadModule } from "./assets.ts";
import { Context } from "./context.ts";
import type { Core, CoreFactory, Host } from "./core.ts";

/** Whoever is drawing: C++ looks assets up through them, and tells them of errors. */
export interface Client {
  findAsset(name: string): Asset | undefined;
  report(message: string): void;
}

export interface Attempt<T> {
  result: T;
  /** Assets that C++ asked for and had to do without. */
  missing: string[];
  /** The caller chose to wait for those, so the picture may have been left undrawn. */
  isWaiting: boolean;
}

/** Browsers keep only 8 to 16 contexts, and each iframe needs its own, so it holds one only while it is in use. */
const isFramed = self !== top;
/** How long an iframe that nobody sees keeps its context after a script has drawn with it. */
const lingerMilliseconds = 1000;
/** A browser restores a context after a fault by itself, but not one that it dropped to make room for others. */
const restoreMilliseconds = 3000;

/**
 * The module and the context that all views on the page share. Events: `moving` and `moved`, round the move from the
 * figure module to the full one, `restored`, when pictures must be drawn again, and `stalled`, when a lost context
 * has not come back although it was asked to. Work then goes on waiting for it.
 */
class Renderer extends EventTarget {
  #core?: Core;
  #context?: Context;
  #loading: Partial<Record<"figure" | "full", Promise<void>>> = {};
  #queue: Promise<unknown> = Promise.resolve();
  #restoration?: PromiseWithResolvers<void>;
  #client?: Client;
  #missing = new Set<string>();
  #isWaiting = () => false;
  readonly #viewers = new Set<object>();
  #releaseTimer?: ReturnType<typeof setTimeout>;

  /** Set once the full module is in use. */
  full?: LazyModules["full"];
  hasFloats = false;
  canBlendFloats = false;

  get core(): Core {
    if (!this.#core) throw new Error("The element is not ready: await its `ready` first.");
    return this.#core;
  }

  get context(): Context {
    if (!this.#context) {
      const context = new Context();
      context.canvas.addEventListener("webglcontextlost", (event) => this.#onLost(event));
      context.canvas.addEventListener("webglcontextrestored", () => this.#onRestored());
      this.#context = context;
      this.#attach();
      this.#releaseAfter(lingerMilliseconds);
    }
    return this.#context;
  }

  /** The longest side of a picture. Asking makes no context. */
  get maxSize(): number {
    return this.#context?.maxSize ?? 4096;
  }

  /** After a failure, the next call tries again. */
  async load(needsFull: boolean): Promise<void> {
    if (needsFull ? this.full : this.#core) return;
    const name = needsFull || this.#loading.full ? "full" : "figure";
    this.#loading[name] ??= this.#loadModule(name).catch((error) => {
      this.#loading[name] = undefined;
      throw error;
    });
    await this.#loading[name];
  }

  /**
   * Views share the canvas and the targets, so work that awaits between drawing and reading takes turns.
   * A turn starts with a live context.
   */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#enqueue(async () => {
      clearTimeout(this.#releaseTimer);
      const { gl, loser } = this.context;
      // The event comes a little after the loss.
      while (gl.isContextLost() && !this.#restoration) await new Promise((resolve) => setTimeout(resolve));
      if (this.#restoration) {
        const asking = setTimeout(() => loser?.restoreContext(), isFramed ? 0 : restoreMilliseconds);
        const telling = setTimeout(() => this.dispatchEvent(new Event("stalled")), 2 * restoreMilliseconds);
        await this.#restoration.promise;
        clearTimeout(asking);
        clearTimeout(telling);
      }
      try {
        return await work();
      } finally {
        this.#releaseAfter(lingerMilliseconds);
      }
    });
  }

  /** Pictures say whether they are in view. */
  setVisible(viewer: object, isVisible: boolean): void {
    if (isVisible) this.#viewers.add(viewer);
    else if (this.#viewers.delete(viewer)) this.#releaseAfter(0);
  }

  /** `waitsFor` says whether a picture without these assets would only be thrown away. */
  attempt<T>(client: Client, work: () => T, waitsFor = (_missing: string[]) => false): Attempt<T> {
    let isWaiting = false;
    this.#client = client;
    this.#missing.clear();
    this.#isWaiting = () => {
      isWaiting ||= this.#missing.size > 0 && waitsFor([...this.#missing]);
      return isWaiting;
    };
    try {
      return { result: work(), missing: [...this.#missing], isWaiting: this.#isWaiting() };
    } finally {
      this.#client = undefined;
      this.#isWaiting = () => false;
    }
  }

  #enqueue<T>(work: () => T | Promise<T>): Promise<T> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => {});
    return turn;
  }

  #releaseAfter(milliseconds: number): void {
    if (!isFramed || this.#viewers.size > 0) return;
    const release = () => {
      if (this.#viewers.size === 0 && !this.#context?.gl.isContextLost()) this.#context?.loser?.loseContext();
    };
    clearTimeout(this.#releaseTimer);
    // Timers are slow in an iframe that is out of view.
    if (milliseconds === 0) this.#enqueue(release);
    else this.#releaseTimer = setTimeout(() => this.#enqueue(release), milliseconds);
  }

  async #loadModule(name: "figure" | "full"): Promise<void> {
    const wasm = loadAsset(`${name}.wasm`);
    const lazy = name === "full" ? loadModule("full") : undefined;
    // Making the context takes a while too, so it happens during the download.
    const [wasmBinary, full] = await Promise.all([wasm, lazy, Promise.resolve().then(() => isFramed || this.context)]);
    const create: CoreFactory = full?.createCore ?? createFigure;
    const core = await create({ wasmBinary, locateFile: String });
    core.setHost(this.#host());
    await this.#enqueue(() => {
      if (this.full) return;
      this.dispatchEvent(new Event("moving"));
      this.#core?.detach();
      this.#core = core;
      this.full = full;
      this.#attach();
      this.dispatchEvent(new Event("moved"));
    });
  }

  #attach(): void {
    if (!this.#context || this.#context.gl.isContextLost()) return;
    const { maxAnisotropy, ...abilities } = this.context.enableExtensions();
    Object.assign(this, abilities);
    this.#core?.attach(this.context.gl, this.hasFloats, maxAnisotropy);
  }

  #onLost(event: Event): void {
    event.preventDefault(); // Otherwise it is never restored.
    this.#core?.detach();
    this.#restoration = Promise.withResolvers();
  }

  #onRestored(): void {
    this.#attach();
    this.#restoration?.resolve();
    this.#restoration = undefined;
    this.#releaseAfter(lingerMilliseconds);
    this.dispatchEvent(new Event("restored"));
  }

  #host(): Host {
    const dataOf = (name: string) => this.#client?.findAsset(name)?.data;
    return {
      formatNumber: String,
      parseNumber: Number,
      compress,
      expand,
      assetVersion: (name) => {
        const asset = this.#client?.findAsset(name);
        if (!asset) this.#missing.add(name);
        return asset?.version ?? 0;
      },
      isWaitingForAssets: () => this.#isWaiting(),
      assetBytes: (name) => dataOf(name) as Uint8Array,
      uploadPicture: (name, internalFormat) => {
        const { gl } = this.context;
        const picture = dataOf(name) as ImageBitmap;
        gl.texImage2D(gl.TEXTURE_2D, 0, internalFormat, gl.RGBA, gl.UNSIGNED_BYTE, picture);
        return picture;
      },
      reportError: (message) => {
        if (!this.context.gl.isContextLost()) this.#client?.report(message);
      },
    };
  }
}

export type { Renderer };
export const renderer = new Renderer();
