// The panel in which a presentation is built, beside the playground.
import { make } from "../element/dom.ts";
import type { Figure } from "../element/figure-link.ts";
import type { Workbench } from "../element/tools.ts";
import { iconButton } from "../page/dom.ts";
import { icon } from "../page/icons.ts";
import { makeControlChoices, tick } from "./control-choices.ts";
import { makeCopyField } from "./copy-field.ts";
import { makeFigureElement, showScene } from "./figure-element.ts";
import { type Host, startPresentation } from "./presentation.ts";
import { makeQrCode } from "./qr-code.ts";
import { linkTo, makePublicAddressField } from "./site-address.ts";
import { maxSlides, type Slide, slideList, writeSlides } from "./slides.ts";
import { localFilesWarning } from "./user-files.ts";

const thumbnailSize = { width: 144, height: 96 };
const thumbnails = new WeakMap<Slide, HTMLCanvasElement>();
let drawing: Promise<unknown> = Promise.resolve();

/** They are drawn one after another. One that cannot be stays blank, and its scene says why when it is opened. */
function thumbnailOf(slide: Slide, workbench: Workbench): HTMLCanvasElement {
  const known = thumbnails.get(slide);
  if (known) return known;
  const canvas = make("canvas", thumbnailSize);
  thumbnails.set(slide, canvas);
  const draw = async () => {
    const element = makeFigureElement();
    showScene(element, slide.scene, workbench);
    canvas.getContext("2d")?.drawImage(await createImageBitmap(await element.image(thumbnailSize)), 0, 0);
  };
  drawing = drawing.then(draw).catch(() => {});
  return canvas;
}

export function mountSlideList(container: HTMLElement, host: Host, signal: AbortSignal): void {
  const { workbench } = host;
  const list = make("ol", { className: "slides" });
  const link = makeCopyField("Link to the presentation", 2);
  const fileWarning = make("p", { className: "warning" });
  const qrCode = make("div");
  const qr = make("details", { ontoggle: showLink }, make("summary", {}, "QR code"), qrCode);
  const sharing = make("div", {}, make("h3", {}, "One link holds them all"), link.element, fileWarning);
  sharing.append(makePublicAddressField(showLink), qr);

  /** It gets the controls of the one before it. */
  const currentSlide = (): Slide => ({
    scene: workbench.element.scene,
    figure: { controls: slideList.slides.at(-1)?.figure.controls ?? "shading" },
  });

  function showLink(): void {
    const { slides } = slideList;
    link.field.value = linkTo("index.html", writeSlides(slides));
    fileWarning.textContent = localFilesWarning(slides.map(({ scene }) => scene));
    fileWarning.hidden = !fileWarning.textContent;
    qrCode.replaceChildren(qr.open ? makeQrCode(link.field.value) : "");
  }

  /** The rows are made afresh, so focus has to be handed on. */
  function change(slides: Slide[], focusedRow: number, selector: string): void {
    slideList.replace(slides);
    (list.children[focusedRow]?.querySelector<HTMLElement>(selector) ?? add).focus();
  }

  function makeRow(slide: Slide, index: number, slides: Slide[]): HTMLElement {
    const name = `scene ${index + 1}`;
    const moves = { up: `Move ${name} up`, down: `Move ${name} down` };
    const edit = (values: Figure) => {
      Object.assign(slide.figure, values);
      slideList.save();
      showLink();
    };
    const caption = make("input", { type: "text", placeholder: "Caption", ariaLabel: `Caption of ${name}` });
    caption.value = slide.figure.caption ?? "";
    caption.oninput = () => edit({ caption: caption.value });

    const mover = (direction: "up" | "down", to: number) => {
      const move = () => slides[to] && change(slides.with(to, slide).with(index, slides[to]), to, `.${direction}`);
      const button = iconButton(direction, moves[direction], move);
      button.classList.add(direction);
      button.ariaDisabled = String(!slides[to]);
      return button;
    };
    const replace = () => change(slides.with(index, { ...slide, scene: workbench.element.scene }), index, "input");
    const remove = iconButton("close", `Remove ${name}`, () => change(slides.toSpliced(index, 1), index, "input"));

    const options = make("div", { className: "options", hidden: true });
    const toggle = make("button", { className: "quiet", ariaExpanded: "false" }, "Options");
    toggle.ariaLabel = `Options of ${name}`;
    toggle.onclick = () => {
      options.hidden = !options.hidden;
      toggle.ariaExpanded = String(!options.hidden);
      options.replaceChildren(
        make("button", { onclick: replace }, "Replace with the current scene"),
        tick("Lock the camera", !!slide.figure.isCameraLocked, (isCameraLocked) => edit({ isCameraLocked })),
        makeControlChoices(workbench, slide.scene, slide.figure.controls ?? "", (controls) => edit({ controls })),
      );
    };

    const label = `Open ${name} in the playground`;
    const open = make("button", { className: "thumbnail", ariaLabel: label, title: label });
    open.append(thumbnailOf(slide, workbench));
    open.onclick = () => host.openScene(slide.scene);
    const buttons = make("div", {}, toggle, mover("up", index - 1), mover("down", index + 1), remove);
    return make("li", {}, open, caption, buttons, options);
  }

  const add = make("button", {}, icon("plus"), "Add this scene");
  add.onclick = () => change([...slideList.slides, currentSlide()], slideList.slides.length, "input");
  const start = make("button", { className: "primary" }, icon("present"), "Start");
  start.onclick = () => {
    startPresentation(host, slideList.slides.length > 0 ? slideList.slides : [currentSlide()], 0, true);
  };

  const back = make("button", { onclick: () => slideList.bringBackEarlier() }, "Switch to my earlier list");

  const show = () => {
    const { slides } = slideList;
    list.replaceChildren(...slides.map(makeRow));
    sharing.hidden = slides.length === 0;
    back.hidden = slideList.earlier.length === 0;
    add.disabled = slides.length >= maxSlides;
    showLink();
  };
  slideList.events.addEventListener("replaced", show, { signal });
  show();

  const advice = "Set up a scene, add it, and caption it. On the screen, Page Up and Page Down step through the list.";
  container.append(make("p", {}, make("small", {}, advice)), make("div", { className: "row fill" }, add, start));
  container.append(list, back, sharing);
}
