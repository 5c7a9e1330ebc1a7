// Playwright's locators and handles, as far as the core tests use them.

import type { DrivenPage } from "./page.ts";

type Step = string | number | { text: string; exact?: boolean };
export type Code = string | ((...parameters: never[]) => unknown);

export class Handle {
  readonly #page: DrivenPage;
  readonly $handle: number;

  constructor(page: DrivenPage, index: number) {
    this.#page = page;
    this.$handle = index;
  }

  evaluate = (code: Code, parameter?: unknown) => this.#page.run(code, [this, parameter]);
  evaluateHandle = (code: Code, parameter?: unknown) => this.#page.runForHandle(code, [this, parameter]);
  toJSON = () => ({ $handle: this.$handle });
}

export class Locator {
  readonly #page: DrivenPage;
  readonly #steps: Step[];

  constructor(page: DrivenPage, steps: Step[] = []) {
    this.#page = page;
    this.#steps = steps;
  }

  /** A descendant may be in a shadow root, so each is a step of its own. */
  locator = (selector: string) => this.#then(...selector.split(/(?<![>,]) (?!>)/));
  first = () => this.#then(0);
  getByText = (text: string, { exact = false } = {}) => this.#then(":not(style, script)", { text, exact });
  getByRole = (role: string, { name = "", exact = false } = {}) =>
    this.#then(`${role}:not([role]), [role=${role}]`, { text: name, exact });

  count = () => this.#page.run((steps) => driven.find(steps).length, [this.#steps]);
  isVisible = () => this.#page.run((steps) => driven.find(steps)[0]?.checkVisibility() ?? false, [this.#steps]);
  evaluate = async (code: Code, parameter?: unknown) => (await this.elementHandle()).evaluate(code, parameter);
  boundingBox = () => this.evaluate((element: Element) => element.getBoundingClientRect().toJSON());
  inputValue = () => this.evaluate((input: HTMLInputElement) => input.value);
  textContent = () => this.evaluate((element: Element) => element.textContent);

  async elementHandle(): Promise<Handle> {
    await this.#page.waitForFunction((steps) => driven.find(steps).length > 0, this.#steps);
    return this.#page.runForHandle((steps) => driven.find(steps)[0], [this.#steps]);
  }

  waitFor(): Promise<void> {
    return this.#page.waitForFunction((steps) => driven.find(steps)[0]?.checkVisibility(), this.#steps);
  }

  dispatchEvent(type: string, properties: object): Promise<void> {
    return this.evaluate(
      (element: Element, { type, properties }) => {
        const event = new Event(type, { bubbles: true, cancelable: true, composed: true });
        element.dispatchEvent(Object.assign(event, properties));
      },
      { type, properties },
    );
  }

  async click(): Promise<void> {
    await this.waitFor();
    await this.evaluate((element: Element) => element.scrollIntoView({ block: "nearest", behavior: "instant" }));
    const { x, y, width, height } = await this.boundingBox();
    await this.#page.mouse.click(x + width / 2, y + height / 2);
  }

  #then(...steps: Step[]): Locator {
    return new Locator(this.#page, [...this.#steps, ...steps]);
  }
}
