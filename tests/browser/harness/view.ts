// The <shading-playground> element's members, called from Node.

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { JSHandle, Page } from "playwright-core";
import { decodeImage, Picture, type Size } from "./picture.ts";
import type { Site } from "./site.ts";

export type Value = number | boolean | string | readonly number[];
export type Values = Record<string, Value>;

export interface Parameter {
  key: string;
  type: string;
  default: Value;
  min?: number;
  max?: number;
  lowest?: number;
  highest?: number;
  options?: string[];
}

export interface Loaded extends Partial<Size> {
  triangles?: number;
  bounds?: [number[], number[]];
  warnings: string[];
}

/** A path on disk, or a file made by the test. */
export type TestFile = string | { name: string; content: string | Uint8Array };

export interface PlaygroundElement extends HTMLElement {
  ready: Promise<void>;
  parameters: Parameter[];
  scene: string;
  get(key: string): Value;
  set(values: Values): void;
  reset(): void;
  drawn(): Promise<void>;
  load(files: File[], role: string): Promise<Loaded>;
  pixels(options: Size & { samples?: number }): Promise<Float32Array>;
  image(size: Size): Promise<Blob>;
  probe(x: number, y: number): Promise<unknown>;
}

interface Events {
  change: string[][];
  error: string[];
}

export class View {
  readonly page: Page;
  /** For anything not wrapped here: `view.element.evaluate((element) => ...)`. */
  readonly element: JSHandle<PlaygroundElement>;
  readonly #events: JSHandle<Events>;
  readonly #site: Site;

  private constructor(page: Page, element: JSHandle<PlaygroundElement>, events: JSHandle<Events>, site: Site) {
    this.page = page;
    this.element = element;
    this.#events = events;
    this.#site = site;
  }

  /** Waits until the first element that matches is ready. */
  static async find(page: Page, site: Site, selector = "shading-playground"): Promise<View> {
    const locator = page.locator(selector).first();
    const element = (await locator.elementHandle()) as unknown as JSHandle<PlaygroundElement>;
    const events = await element.evaluateHandle(async (view) => {
      const seen: Events = { change: [], error: [] };
      view.addEventListener("change", (event) => seen.change.push((event as CustomEvent).detail));
      view.addEventListener("error", (event: Event) => seen.error.push((event as CustomEvent).detail));
      await customElements.whenDefined(view.localName);
      await view.ready;
      return seen;
    });
    return new View(page, element, events, site);
  }

  parameters(): Promise<Parameter[]> {
    return this.element.evaluate((view) => view.parameters);
  }

  async get<T extends Value = Value>(key: string): Promise<T> {
    return (await this.element.evaluate((view, key) => view.get(key), key)) as T;
  }

  set(values: Values): Promise<void> {
    return this.element.evaluate((view, values) => view.set(values), values);
  }

  /** Goes to the defaults, and then sets `values`: a fresh scene without a fresh page. */
  reset(values: Values = {}): Promise<void> {
    return this.element.evaluate((view, values) => {
      view.reset();
      view.set(values);
    }, values);
  }

  scene(): Promise<string> {
    return this.element.evaluate((view) => view.scene);
  }

  setScene(link: string): Promise<void> {
    return this.element.evaluate((view, link) => {
      view.scene = link;
    }, link);
  }

  drawn(): Promise<void> {
    return this.element.evaluate((view) => view.drawn());
  }

  /** The page fetches the files from the site, which is far quicker for large ones than passing them as values. */
  async load(files: TestFile[], role: "mesh" | "texture" | "skybox"): Promise<Loaded> {
    const served = await Promise.all(
      files.map(async (file) => {
        const { name, content } =
          typeof file === "string" ? { name: basename(file), content: await readFile(file) } : file;
        const url = this.#site.add(`/files/${crypto.randomUUID()}`, content, { "access-control-allow-origin": "*" });
        return { name, url };
      }),
    );
    try {
      return await this.element.evaluate(
        async (view, { served, role }) => {
          const files = served.map(async ({ name, url }) => new File([await (await fetch(url)).blob()], name));
          return view.load(await Promise.all(files), role);
        },
        { served, role },
      );
    } finally {
      for (const { url } of served) this.#site.remove(url);
    }
  }

  async pixels(options: Size & { samples?: number }): Promise<Picture<Float32Array>> {
    const base64 = await this.element.evaluate(async (view, options) => {
      const { buffer, byteOffset, byteLength } = await view.pixels(options);
      return new Uint8Array(buffer, byteOffset, byteLength).toBase64();
    }, options);
    return new Picture(options, new Float32Array(new Uint8Array(Buffer.from(base64, "base64")).buffer));
  }

  /** The bytes of the PNG file. */
  async png(size: Size): Promise<Uint8Array> {
    const base64 = await this.element.evaluate(
      async (view, size) => (await (await view.image(size)).bytes()).toBase64(),
      size,
    );
    return Buffer.from(base64, "base64");
  }

  async image(size: Size): Promise<Picture<Uint8Array>> {
    return decodeImage(await this.png(size));
  }

  async probe<T = Record<string, unknown>>(x: number, y: number): Promise<T | null> {
    return (await this.element.evaluate((view, [x, y]) => view.probe(x, y), [x, y])) as T | null;
  }

  /** The `detail` of each event of this type since the last call. */
  async takeEvents<Type extends keyof Events>(type: Type): Promise<Events[Type]> {
    return (await this.#events.evaluate((seen, type) => seen[type].splice(0), type as keyof Events)) as Events[Type];
  }
}
