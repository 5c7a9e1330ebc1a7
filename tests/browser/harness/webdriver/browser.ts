import type { Browser } from "playwright-core";
import type { Site } from "../site.ts";
import { DrivenPage } from "./page.ts";
import { Session } from "./session.ts";

/** What the harness asks of a Browser. A context is only a window, so its pages share storage with the others. */
export async function launchDriven(engine: string, site: Site): Promise<Browser> {
  const session = await Session.start(engine);
  // The session would end with its last window, so the first stays open.
  const first = await session.command("", "GET", "/window");
  const contexts = new Set<object>();

  async function newContext({ viewport }) {
    const { handle } = await session.command(first, "POST", "/window/new", { type: "window" });
    const context = {
      on: (_event: "page", listener) => listener(page),
      addInitScript: (script, parameter) => page.initScripts.push(`(${script})(${JSON.stringify(parameter)});`),
      newPage: () => page,
      close: () => contexts.delete(context) && page.close(),
    };
    const page = new DrivenPage(session, handle, site, context);
    await page.setViewportSize(viewport);
    contexts.add(context);
    return context;
  }

  return { newContext, contexts: () => [...contexts], close: () => session.close() } as unknown as Browser;
}
