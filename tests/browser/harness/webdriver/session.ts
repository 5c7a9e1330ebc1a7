// Firefox or WebKit under its own WebDriver server. Playwright drives only its own builds of them.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { findOnPath } from "../chromium.ts";

const drivers = {
  firefox: {
    program: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: findOnPath("firefox-esr") } },
  },
  webkit: { program: "WebKitWebDriver", capabilities: {} },
};

export type Engine = keyof typeof drivers;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export class Session {
  readonly #driver: ChildProcess;
  #address: string;
  #window = "";
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(driver: ChildProcess, address: string) {
    this.#driver = driver;
    this.#address = address;
  }

  static async start(engine: string): Promise<Session> {
    if (!(engine in drivers)) throw new Error(`TEST_BROWSER must be chromium, firefox or webkit; it is “${engine}”.`);
    const { program, capabilities } = drivers[engine as Engine];
    const port = await freePort();
    // Mesa's llvmpipe would filter textures in 8 bits and estimate mipmap levels, to be quicker.
    const env = { ...process.env, GALLIVM_PERF: "no_aos_sampling,no_quad_lod,no_rho_approx" };
    const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
    await once(driver, "spawn");
    process.on("exit", () => driver.kill());

    const session = new Session(driver, `http://127.0.0.1:${port}`);
    while (!(await session.#send("GET", "/status").catch(() => {}))) {
      if (driver.exitCode !== null) throw new Error(`${program} ended with status ${driver.exitCode}.`);
      await setTimeout(50);
    }
    const alwaysMatch = { ...capabilities, timeouts: { script: 280_000 } };
    const { sessionId } = await session.#send("POST", "/session", { capabilities: { alwaysMatch } });
    session.#address += `/session/${sessionId}`;
    return session;
  }

  /** WebDriver has one current window, so commands take turns. */
  command(window: string, method: string, path: string, body?: object) {
    const turn = this.#queue.then(async () => {
      if (window && window !== this.#window) await this.#send("POST", "/window", { handle: window });
      this.#window = window;
      return this.#send(method, path, body);
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }

  async close(): Promise<void> {
    await this.#send("DELETE", "").finally(() => this.#driver.kill());
  }

  async #send(method: string, path: string, body?: object) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(this.#address + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  }
}
