// Times the editor from a keystroke to the finished picture, less the browser's own time to compile.
// Run `node tests/bench/keystroke.ts` after a build.
import { launchChromium } from "../browser/harness/chromium.ts";
import { Site } from "../browser/harness/site.ts";
import { median } from "./runner/race.ts";

const targetMilliseconds = 100;
const keystrokes = 15;

/** Adds up the calls that compile and link, or wait for either. */
function timeCompiling(): void {
  const { prototype } = WebGL2RenderingContext;
  for (const name of ["compileShader", "linkProgram", "getProgramParameter"]) {
    const call = prototype[name];
    prototype[name] = function (...given) {
      const start = performance.now();
      const result = call.apply(this, given);
      window.compiling += performance.now() - start;
      return result;
    };
  }
}

/** Keeps the text of the last two shaders, which are the picture's. */
function keepSources(): void {
  const { prototype } = WebGL2RenderingContext;
  const { shaderSource } = prototype;
  prototype.shaderSource = function (shader, source) {
    window.sources = [window.sources?.[1], source];
    shaderSource.call(this, shader, source);
  };
}

/**
 * Drivers make machine code at a program's first draw. This times that in a bare context, as the difference between the
 * first draw of one pixel and the second. The text is changed a little, or it would come from a cache.
 */
function timeFirstDraw([vertex, fragment]: string[]): number {
  window.bare ??= Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("webgl2");
  const gl = window.bare;
  const program = gl.createProgram();
  const changed = fragment.replace("0.0031308", `0.00313${Math.random().toFixed(4).slice(2)}`);
  if (changed === fragment) throw new Error("These are not the picture's shaders.");
  for (const [stage, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, changed],
  ]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
  gl.useProgram(program);
  const [first, second] = [0, 1].map(() => {
    const start = performance.now();
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - start;
  });
  return first - second;
}

function timeNextKeystroke(): void {
  const view = document.querySelector("shading-playground");
  window.timing = new Promise((resolve) => {
    const onKey = ({ timeStamp }: Event) => {
      window.compiling = 0;
      const onDrawn = async () => {
        await view.drawn();
        resolve([performance.now() - timeStamp, window.compiling]);
      };
      view.workbench.view.on("drawn", onDrawn);
    };
    addEventListener("keydown", onKey, { once: true, capture: true });
  });
}

const site = await Site.start();
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
for (const script of [timeCompiling, keepSources]) await page.addInitScript(script);
const barePage = await browser.newPage();
const shader =
  "Reflection reflection(Material m, vec3 n, vec3 l, vec3 v) { return Reflection(m.diffuse * dot(n, l), vec3(0.0)); }";
await page.goto(site.url(`index.html#v=1&model=custom&shader=${encodeURIComponent(shader)}`));
await page.getByRole("button", { name: "Code", exact: true }).click();
await page.locator(".cm-content").click();
for (const key of ["ControlOrMeta+End", ...Array(5).fill("ArrowLeft")]) await page.keyboard.press(key);

// Each digit makes a new number, and so a program that has not been compiled before.
const timings: number[][] = [];
for (let count = 0; count < keystrokes; count++) {
  await page.waitForTimeout(300);
  await page.evaluate(timeNextKeystroke);
  await page.keyboard.press(`${1 + (count % 9)}`);
  const [all, calls] = await page.evaluate(() => window.timing);
  await page.waitForTimeout(300);
  timings.push([all, calls, await barePage.evaluate(timeFirstDraw, await page.evaluate(() => window.sources))]);
  if (count % 5 === 4) for (let back = 0; back < 5; back++) await page.keyboard.press("Backspace");
}
await browser.close();
site.close();

const [total, calls, firstDraw] = [0, 1, 2].map((column) => median(timings.map((row) => row[column])).toFixed(0));
const ours = median(timings.map(([all, inCalls, atFirstDraw]) => all - inCalls - atFirstDraw));
console.log(`Keystroke to picture: ${total} ms. Compiling: ${calls} ms in calls, ${firstDraw} ms at the first draw.`);
console.log(
  `The rest: ${ours.toFixed(0)} ms, against a target of ${targetMilliseconds} ms (medians of ${keystrokes}).`,
);
if (ours > targetMilliseconds) process.exitCode = 1;
