// The browser under test, which TEST_BROWSER names. Firefox and WebKit need a display, such as xvfb-run's.

import type { Browser } from "playwright-core";
import { launchChromium } from "./chromium.ts";
import type { Site } from "./site.ts";
import { launchDriven } from "./webdriver/browser.ts";

export const engine = process.env.TEST_BROWSER ?? "chromium";

export function launchBrowser(site: Site): Promise<Browser> {
  return engine === "chromium" ? launchChromium() : launchDriven(engine, site);
}

/** A test's options, when it needs something that the others lack here. */
export function inChromiumOnly(what: string): { skip: string | false } {
  return { skip: engine !== "chromium" && `it needs ${what}` };
}
