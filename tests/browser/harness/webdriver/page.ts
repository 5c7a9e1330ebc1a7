// A window of Firefox or WebKit, with the members of Playwright's Page that the core tests use.

import { EventEmitter } from "node:events";
import { writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import type { Size } from "../picture.ts";
import type { Site } from "../site.ts";
import { agentScript, decode, encode } from "./agent.ts";
import { makeKeyboard, makeMouse } from "./input.ts";
import { type Code, Handle, Locator } from "./locator.ts";
import type { Session } from "./session.ts";

export class DrivenPage extends EventEmitter {
  readonly initScripts: string[] = [];
  readonly mouse = makeMouse((source) => this.#post("/actions", { actions: [source] }));
  readonly keyboard = makeKeyboard((source) => this.#post("/actions", { actions: [source] }));
  readonly #root = new Locator(this);
  readonly locator = this.#root.locator;
  readonly getByRole = this.#root.getByRole;
  readonly getByText = this.#root.getByText;

  readonly #session: Session;
  readonly #window: string;
  readonly #site: Site;
  readonly #context: object;
  #width = 0;

  constructor(session: Session, window: string, site: Site, context: object) {
    super();
    this.#session = session;
    this.#window = window;
    this.#site = site;
    this.#context = context;
  }

  context = () => this.#context;
  goto = (url: string) => this.#navigate("/url", { url });
  reload = () => this.#navigate("/refresh", {});
  close = () => this.#session.command(this.#window, "DELETE", "/window");
  evaluate = (code: Code, parameter?: unknown) => this.run(code, [parameter]);
  evaluateHandle = (code: Code, parameter?: unknown) => this.runForHandle(code, [parameter]);
  waitForTimeout = (milliseconds: number) => setTimeout(milliseconds);
  frameLocator = (selector: string) => this.locator(selector);
  waitForSelector = (selector: string) => this.locator(selector).waitFor();

  async waitForFunction(code: Code, parameter?: unknown): Promise<void> {
    const isTrue = `async (parameter) => Boolean(await (${code})(parameter))`;
    for (const deadline = Date.now() + 30_000; !(await this.run(isTrue, [parameter])); await setTimeout(20)) {
      if (Date.now() > deadline) throw new Error(`It never came true: ${code} with ${JSON.stringify(parameter)}`);
    }
  }

  addStyleTag({ content }: { content: string }): Promise<void> {
    return this.evaluate((css) => document.head.insertAdjacentHTML("beforeend", `<style>${css}</style>`), content);
  }

  async setViewportSize({ width, height }: Size): Promise<void> {
    this.#width = width;
    const script = "return [outerWidth - innerWidth, outerHeight - innerHeight]";
    const [across, down] = await this.#post("/execute/sync", { script, args: [] });
    await this.#post("/window/rect", { x: 0, y: 0, width: width + across, height: height + down });
  }

  async screenshot({ path = "" } = {}): Promise<Buffer> {
    const png = Buffer.from(await this.#session.command(this.#window, "GET", "/screenshot"), "base64");
    if (path) await writeFile(path, png);
    return png;
  }

  async run(code: Code, parameters: unknown[], wantsHandle = false) {
    const script = "window.driven.run(arguments[0], arguments[1], arguments[2]).then(arguments[3])";
    const args = [typeof code === "string" ? code : `(${code})`, encode(parameters), wantsHandle];
    const { value, error, stack, problems } = decode(await this.#post("/execute/async", { script, args }));
    for (const message of problems) this.emit("pageerror", { message });
    if (error) throw new Error(error, { cause: stack });
    return value;
  }

  async runForHandle(code: Code, parameters: unknown[]): Promise<Handle> {
    return new Handle(this, await this.run(code, parameters, true));
  }

  #navigate(path: string, body: object): Promise<void> {
    this.#site.prelude = [agentScript(this.#width), ...this.initScripts].join("\n");
    return this.#post(path, body);
  }

  #post(path: string, body: object) {
    return this.#session.command(this.#window, "POST", path, body);
  }
}
