// Pictures at a size of the caller's choosing, drawn off screen.
import type { Size } from "../element/api.ts";
import { make } from "../element/dom.ts";
import type { Workbench } from "../element/tools.ts";
import type { Progress } from "../engine/core.ts";
import type { View } from "../engine/view.ts";

/** An element, and the scene to draw: its own, or one that it had earlier. */
export type Subject = Pick<Workbench, "renderer" | "sources"> & { view: View };

const maxPixels = 4096 * 4096;
const maxSamples = 1 << 20;
const defaultSamples = 64;

function checkWhole(name: string, value: number, highest: number): void {
  if (!Number.isInteger(value) || value < 1 || value > highest) {
    throw new Error(`${name} must be a whole number from 1 to ${highest}; it was ${value}.`);
  }
}

/** Draws until nothing is missing and the picture is final, then reads it within the same turn. */
export async function capture<T>(subject: Subject, draw: (isFirst: boolean) => Progress, read: () => T): Promise<T> {
  const { renderer, sources, view } = subject;
  for (let hasAllThatCanCome = false; ; ) {
    await renderer.load(view.core.needsFullModule());
    const outcome = await renderer.inTurn(async () => {
      const { context } = renderer;
      if (!renderer.full && view.core.needsFullModule()) return { missing: [] };
      const waits = () => !hasAllThatCanCome;
      let { result: progress, missing, isWaiting } = renderer.attempt(sources, () => draw(true), waits);
      if (isWaiting) return { missing };
      while (progress < 1 && !context.gl.isContextLost()) {
        await context.idle();
        if (!context.gl.isContextLost()) progress = renderer.attempt(sources, () => draw(false)).result;
      }
      if (context.gl.isContextLost()) return { missing: [] };
      const picture = read();
      return context.gl.isContextLost() ? { missing: [] } : { picture };
    });
    if (!outcome.missing) return outcome.picture;
    hasAllThatCanCome = outcome.missing.length > 0 && !(await sources.supply(outcome.missing));
  }
}

/** The element's own size stands in for what is not given, and its shape for one side. */
function sizeFor({ picture, renderer }: Workbench, asked: Partial<Size>): Size {
  const own = picture.measure();
  const scale = (asked.width ?? Number.NaN) / own.width || (asked.height ?? Number.NaN) / own.height || 1;
  const { width = Math.ceil(own.width * scale), height = Math.ceil(own.height * scale) } = asked;
  checkWhole("width", width, renderer.context.maxSize);
  checkWhole("height", height, Math.min(renderer.context.maxSize, Math.floor(maxPixels / width)));
  return { width, height };
}

/** `view` is out of the page, and holds its C++ half only while `work` runs. */
async function withSnapshot<T>(workbench: Workbench, view: View, work: (subject: Subject) => Promise<T>): Promise<T> {
  view.isInPage = true;
  try {
    return await work({ ...workbench, view });
  } finally {
    view.isInPage = false;
    view.parkIfOutOfPage();
  }
}

/** Of the bound float target, top row first. */
function readFloats(gl: WebGL2RenderingContext, { width, height }: Size): Float32Array {
  const bottomUp = new Float32Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, bottomUp);
  const topDown = new Float32Array(bottomUp.length);
  for (let start = 0; start < bottomUp.length; start += 4 * width) {
    topDown.set(bottomUp.subarray(start, start + 4 * width), bottomUp.length - start - 4 * width);
  }
  return topDown;
}

export function pixels(workbench: Workbench, view: View, options: Partial<Size> & { samples?: number }) {
  const { renderer } = workbench;
  const { samples = defaultSamples } = options;
  const size = sizeFor(workbench, options);
  checkWhole("samples", samples, maxSamples);
  const draw = (isFirst: boolean) => {
    if (!renderer.hasFloats) throw new Error("pixels needs EXT_color_buffer_float, which this GPU lacks.");
    return renderer.core.drawLinear(view.core, size.width, size.height, samples, isFirst, renderer.canBlendFloats);
  };
  return withSnapshot(workbench, view, (subject) =>
    capture(subject, draw, () => readFloats(renderer.context.gl, size)),
  );
}

export async function image(workbench: Workbench, view: View, options: Partial<Size>): Promise<Blob> {
  const { renderer } = workbench;
  const { width, height } = sizeFor(workbench, options);
  const canvas = make("canvas");
  // Lines keep the weight that they have on a laptop's screen.
  const pixelRatio = Math.max(height / 720, 1);
  const draw = (isFirst: boolean) => {
    renderer.context.makeRoom(width, height);
    return renderer.core.drawDisplayed(view.core, width, height, pixelRatio, false, isFirst, false);
  };
  const read = () => renderer.context.copyTo(canvas, width, height);
  await withSnapshot(workbench, view, (subject) => capture(subject, draw, read));
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The browser could not make a PNG that large."))));
  });
}
