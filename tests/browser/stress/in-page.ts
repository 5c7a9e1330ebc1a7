// Functions that run in the page. Each is sent as text, so it can use nothing else in this file.

import type { Action } from "./actions.ts";

/** For `beforeScripts`. */
export function countGlObjects(): void {
  const live = new Set<object>();
  globalThis.liveGlObjects = live;
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((name) => /^(create|delete|fenceSync)/.test(name))) {
    const original = gl[name];
    gl[name] = function (...parameters) {
      const made = original.apply(this, parameters);
      if (made) live.add(made);
      else if (name.startsWith("delete")) live.delete(parameters[0]);
      return made;
    };
  }
}

/** Resolves to the faults that it saw. */
export async function perform(element, actions: Action[]): Promise<string[]> {
  const { view, picture, renderer } = element.workbench;
  const faults: string[] = [];
  const size = { width: 24, height: 18 };
  const next = (type: string) =>
    new Promise((resolve) => renderer.context.canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));

  const calls = {
    async pixels() {
      const link = element.scene;
      if ((await element.pixels({ ...size, samples: 2 })).some(Number.isNaN)) faults.push(`NaN in #${link}`);
    },
    image: () => element.image(size),
    probe: () => element.probe(0.5, 0.5),
  };
  const steps = {
    set: (values) => element.set(values),
    choose: ([key, value]) => element.choose(key, value),
    link: (link) => Object.assign(element, { scene: link }),
    history: (way) => view.act((core) => core[way]()),
    zoom: (factor) => view.act((core) => core.zoom(factor)),
    call: (name) => calls[name](),
    controls: (controls) => element.setAttribute("controls", controls),
    resize: ([width, height]) => Object.assign(element.style, { width: `${width}px`, height: `${height}px` }),
    async load([role, names]) {
      const files = names.map(async (name) => new File([await (await fetch(`models/${name}`)).blob()], name));
      await element.load(await Promise.all(files), role);
    },
    drag([x, y, toX, toY, alternate]) {
      const { cssWidth, cssHeight } = picture.measure();
      view.act((core) => core.startDrag(x * cssWidth, y * cssHeight, 0, alternate));
      view.act((core) => core.drag(toX * cssWidth, toY * cssHeight, 0));
      view.act((core) => core.finishDrag());
    },
    async reinsert() {
      element.remove();
      await new Promise((resolve) => setTimeout(resolve));
      document.body.append(element);
    },
    async loseContext() {
      const { loser } = renderer.context;
      const lost = next("webglcontextlost");
      loser.loseContext();
      await lost;
      const restored = next("webglcontextrestored");
      loser.restoreContext();
      await restored;
      // Losing the context stops a custom model until someone asks for it again.
      for (const button of element.shadowRoot.querySelectorAll("[part=notice] button:not(.close)")) {
        if (button.textContent === "Run it again") button.click();
      }
    },
  };

  const unfinished: Promise<unknown>[] = [];
  for (const { isHasty, isSlow, ...step } of actions) {
    const [[kind, parameter]] = Object.entries(step);
    const note = (error) => faults.push(`${JSON.stringify(step)} threw ${error}`);
    const done = (async () => steps[kind](parameter))().catch(note);
    if (isHasty && kind === "call") unfinished.push(done);
    else await done;
    if (isSlow) picture.invalidate(true);
    const drawn = element.drawn().catch(note);
    if (isHasty) unfinished.push(drawn);
    else await drawn;
  }
  await Promise.all(unfinished);
  const error = renderer.context.gl.getError();
  if (error && error !== WebGL2RenderingContext.CONTEXT_LOST_WEBGL) faults.push(`GL error 0x${error.toString(16)}`);
  return faults;
}

/** The bytes on the screen, once the path tracer too has all its samples. */
export async function finalPicture(element): Promise<{ width: number; height: number; bytes: number[] }> {
  const { picture, view } = element.workbench;
  await element.drawn();
  if (/global/.test(element.scene)) {
    const listening = new AbortController();
    await new Promise((resolve) => {
      view.on("drawn", (progress) => progress === 1 && resolve(0), listening.signal);
      picture.invalidate();
    });
    listening.abort();
  }
  const { width, height } = picture.canvas;
  // From a copy, since a canvas that is often read gets moved off the GPU.
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(picture.canvas, 0, 0);
  return { width, height, bytes: [...copy.getImageData(0, 0, width, height).data] };
}
