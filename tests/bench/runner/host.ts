import { existsSync, globSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { Site } from "../../browser/harness/site.ts";
import type { Race } from "./race.ts";

/** Serves both sides as a good static host would, with files compressed in advance, and counts what it sends. */
export class Host {
  readonly #site: Site;
  readonly #sizes = new Map<string, number>();

  constructor(site: Site) {
    this.#site = site;
  }

  static async start(): Promise<Host> {
    const host = new Host(await Site.start());
    for (const file of globSync("dist/**")) {
      if (statSync(file).isFile()) host.add(file.slice("dist".length), readFileSync(file));
    }
    const { outputFiles } = await build({
      entryPoints: globSync("tests/bench/peers/*.js"),
      outdir: "peers",
      bundle: true,
      minify: true,
      format: "esm",
      legalComments: "none",
      write: false,
    });
    for (const { path, contents } of outputFiles) host.add(`/peers/${basename(path)}`, contents);
    return host;
  }

  /** Returns the file's address. */
  add(path: string, body: string | Uint8Array): string {
    const compressed = gzipSync(body, { level: 9 });
    this.#sizes.set(path, compressed.length);
    return this.#site.add(path, compressed, { "content-encoding": "gzip", "cache-control": "max-age=600" });
  }

  async addInputs({ inputs = {} }: Pick<Race, "inputs">): Promise<void> {
    mkdirSync("build/bench/inputs", { recursive: true });
    for (const [name, make] of Object.entries(inputs)) {
      const file = `build/bench/inputs/${name}`;
      if (!existsSync(file)) {
        writeFileSync(`${file}.part`, await make());
        renameSync(`${file}.part`, file);
      }
      this.#site.add(`/inputs/${name}`, readFileSync(file));
    }
  }

  /** Returns a function that gives the gzipped bytes asked for since this call, inputs apart. */
  countBytes(): () => number {
    const first = this.#site.requests.length;
    return () => this.#site.requests.slice(first).reduce((sum, path) => sum + (this.#sizes.get(path) ?? 0), 0);
  }
}
