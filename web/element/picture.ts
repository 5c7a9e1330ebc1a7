import type { Progress } from "../engine/core.ts";
import { type Attempt, renderer } from "../engine/renderer.ts";
import type { View } from "../engine/view.ts";
import { make } from "./dom.ts";
import type { Notices } from "./notices.ts";
import { fullQuality, Pace } from "./pace.ts";
import type { Sources } from "./sources.ts";

/** How long the last picture stays while a new one's sky or texture is on its way. */
const patienceMilliseconds = 250;
const maxPixels = 16e6;

/** The canvas that shows what was drawn last, if one does. */
let upToDate: HTMLCanvasElement | undefined;

export interface PictureSize {
  cssWidth: number;
  cssHeight: number;
  width: number;
  height: number;
}

/** Keeps a 2D canvas showing a view's scene. It does nothing while nothing changes or nobody can see it. */
export class Picture {
  readonly canvas = make("canvas", { role: "img" });
  isPlayground = false;
  isCameraLocked = false;
  /** Whether the wheel and one finger are the figure's. Otherwise they scroll the page. */
  isActive = false;

  readonly #view: View;
  readonly #sources: Sources;
  readonly #notices: Notices;
  readonly #pace = new Pace();
  #isStale = true;
  #isVisible = false;
  /** Nothing is drawn unasked before the view is ready, nor after a failure until something changes. */
  #mayDraw = false;
  #frame = 0;
  #drawing?: Promise<void>;
  #progress: Progress = -1;
  #missing: string[] = [];
  #missingSince = 0;
  #drawnSize = "";
  #isReduced = false;

  constructor(view: View, sources: Sources, notices: Notices) {
    this.#view = view;
    this.#sources = sources;
    this.#notices = notices;
    // The probe lies above the picture, so moving it shades nothing.
    view.on("change", (keys) => (renderer.full && keys.every((key) => key.startsWith("probe"))) || this.invalidate());
    view.on("state", () => this.#isReduced && this.invalidate());
  }

  get isVisible(): boolean {
    return this.#isVisible;
  }

  /** Until the signal ends, it follows its size on the screen and whether it is in view. */
  watch(signal: AbortSignal): void {
    const onResize = () => {
      this.#view.emit("resize", undefined);
      this.#requestFrame();
    };
    const setVisible = (isVisible: boolean) => {
      this.#isVisible = isVisible;
      renderer.setVisible(this, isVisible);
      if (isVisible && !this.#mayDraw) this.#prepare();
      this.#view.emit("visible", isVisible);
      this.#requestFrame();
    };
    const resizes = new ResizeObserver(onResize);
    const intersections = new IntersectionObserver((entries) => setVisible(!!entries.at(-1)?.isIntersecting));
    for (const observer of [resizes, intersections]) observer.observe(this.canvas);
    const watchRatio = () => {
      const onChange = () => [watchRatio(), onResize()];
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true, signal });
    };
    watchRatio();
    for (const type of ["moved", "restored"]) {
      renderer.addEventListener(type, () => this.#mayDraw && this.invalidate(), { signal });
    }
    // Like a failure to start, it goes with the next picture.
    const stalled = "The browser has stopped WebGL and not started it again. Reload the page.";
    renderer.addEventListener("stalled", () => this.#notices.fail("start", stalled), { signal });
    addEventListener("beforeprint", () => this.#drawForPrint(), { signal });
    signal.addEventListener("abort", () => {
      for (const observer of [resizes, intersections]) observer.disconnect();
      setVisible(false);
    });
  }

  /** Also tells C++, which needs it for gizmos and drags. A hidden picture has a canvas's default size. */
  measure(): PictureSize {
    const size = this.#size();
    this.#view.core.setSurroundings(size.cssWidth, size.cssHeight, this.isPlayground, this.isCameraLocked);
    return size;
  }

  #size(): PictureSize {
    const box = this.canvas.getBoundingClientRect();
    const [cssWidth, cssHeight] = box.width * box.height >= 1 ? [box.width, box.height] : [300, 150];
    const ratio = Math.min(
      devicePixelRatio,
      renderer.maxSize / Math.max(cssWidth, cssHeight),
      Math.sqrt(maxPixels / (cssWidth * cssHeight)),
    );
    const [width, height] = [cssWidth, cssHeight].map((length) => Math.max(Math.round(length * ratio), 1));
    return { cssWidth, cssHeight, width, height };
  }

  /** `isHeavy` when new data has come, whose first picture may take long. */
  invalidate(isHeavy = false): void {
    this.#isStale = this.#mayDraw = true;
    this.canvas.ariaLabel = this.#view.core.description();
    if (isHeavy) this.#pace.expectSlow();
    this.#requestFrame();
  }

  async drawn(): Promise<void> {
    const isUnfinished = () => this.#needsDrawing() || this.#isReduced || this.#progress < 0;
    await this.#drawing;
    do {
      if (isUnfinished()) await this.#draw(true);
      if (await this.#sources.supply(this.#missing)) this.#isStale = true;
      // A scene that plays is never up to date for long.
      else if (this.#view.playing) break;
    } while (isUnfinished());
    await renderer.inTurn(() => renderer.context.finish());
  }

  /** Makes the context and sizes its canvas while the module downloads. A failure is reported when it draws. */
  #prepare(): void {
    const { width, height } = this.#size();
    renderer.inTurn(() => this.#mayDraw || renderer.context.makeRoom(width, height)).catch(() => {});
  }

  #needsDrawing(): boolean {
    const { width, height } = this.measure();
    return this.#isStale || this.#drawnSize !== `${width} ${height}`;
  }

  #requestFrame(): void {
    if (this.#frame || this.#drawing || !this.#isVisible || !this.#mayDraw) return;
    if (!this.#needsDrawing() && this.#progress >= 1) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#isVisible && (this.#needsDrawing() || this.#progress < 1)) this.#draw(false).catch(() => {});
    });
  }

  #draw(atFullQuality: boolean): Promise<void> {
    this.#drawing ??= this.#drawInTurn(atFullQuality).finally(() => {
      this.#drawing = undefined;
      this.#requestFrame();
    });
    return this.#drawing;
  }

  async #drawInTurn(atFullQuality: boolean): Promise<void> {
    try {
      await renderer.load(this.#view.core.needsFullModule());
      await renderer.inTurn(() => this.#drawAndShow(atFullQuality));
      this.#notices.hide("start");
    } catch (error) {
      this.#mayDraw = false;
      this.#notices.fail("start", error, () => this.invalidate());
      throw error;
    }
    // A failed download has been reported, and the picture does without it.
    const supplying = this.#sources.supply(this.#missing).catch(() => this.#missingSince !== 0);
    supplying.then((showsMore) => showsMore && this.invalidate(true));
  }

  async #drawAndShow(atFullQuality: boolean): Promise<void> {
    // The scene may have changed while it waited for its turn. It is still stale, so it comes round again.
    if (!renderer.full && this.#view.core.needsFullModule()) return;
    const { context } = renderer;
    const full = this.measure();
    const { isSlow } = this.#pace;
    const quality = this.#view.isInGesture && !atFullQuality ? this.#pace.dragQuality : fullQuality;
    this.#isReduced = quality !== fullQuality;
    const [width, height] = [full.width, full.height].map((length) => Math.ceil(length * quality.scale));
    this.#isStale = false;
    this.#drawnSize = `${full.width} ${full.height}`;

    const start = performance.now();
    context.makeRoom(full.width, full.height);
    const wasUpToDate = upToDate === this.canvas;
    const { result, missing, isWaiting } = this.#attempt(width, height, full.cssHeight, true, quality.isDraft);
    const changed = [...renderer.core.changedPixels()];
    this.#progress = result;
    this.#missing = missing;
    if (isWaiting) return;
    if (!missing.some((name) => this.#sources.isComing(name))) this.#missingSince = 0;
    const share = (changed[2] * changed[3]) / (width * height);
    // Reading pixels makes the page wait for the GPU, which costs nothing only where it waits anyway.
    const isPatch = isSlow && wasUpToDate && share > 0 && share < 0.5;
    // `drawn` ends by waiting too, and a short wait is quicker to sit out than to poll for.
    const waitsInPatch = isPatch && atFullQuality && !this.#pace.isVerySlow;
    if ((isSlow && !waitsInPatch) || result < 1) await context.idle();
    if (context.gl.isContextLost()) {
      this.#isStale = true;
      return;
    }
    if (isPatch) context.patch(this.canvas, changed);
    else context.copyTo(this.canvas, width, height);
    upToDate = this.canvas;
    const record = () => this.#pace.record(performance.now() - start, quality);
    record();
    // So far only the commands were timed, and a slider can make a quick scene slow.
    if (!isSlow && this.#view.isInGesture) context.idle().then(record);
    this.#view.emit("drawn", result);
  }

  #attempt(width: number, height: number, cssHeight: number, mayWait: boolean, isDraft = false): Attempt<Progress> {
    upToDate = undefined;
    const draw = () =>
      renderer.core.drawDisplayed(this.#view.core, width, height, height / cssHeight, true, false, isDraft);
    return renderer.attempt(this.#sources, draw, (missing) => mayWait && this.#shouldWaitFor(missing));
  }

  /** Printing waits for nothing, so a picture that nobody has scrolled to is drawn out of turn with what there is. */
  #drawForPrint(): void {
    if (!this.#mayDraw || !this.#needsDrawing() || renderer.context.gl.isContextLost()) return;
    const { width, height, cssHeight } = this.measure();
    renderer.context.makeRoom(width, height);
    const { missing } = this.#attempt(width, height, cssHeight, false);
    renderer.context.copyTo(this.canvas, width, height);
    // This may have drawn over a picture that was waiting to be copied.
    setTimeout(() => renderer.dispatchEvent(new Event("restored")));
    if (missing.length === 0 && (renderer.full || !this.#view.core.needsFullModule())) return;
    this.#notices.show("print", { text: "This figure had not finished loading. Print again to see all of it." });
    const hide = () => this.#notices.hide("print");
    addEventListener("afterprint", () => this.drawn().then(hide, hide), { once: true });
  }

  /** A picture without its sky would only flash, unless the sky is slow to come. */
  #shouldWaitFor(missing: string[]): boolean {
    if (!missing.some((name) => this.#sources.isComing(name))) return false;
    if (this.#missingSince === 0) {
      this.#missingSince = performance.now();
      setTimeout(() => this.#missingSince && this.invalidate(), patienceMilliseconds);
    }
    return performance.now() - this.#missingSince < patienceMilliseconds - 5;
  }
}
