import { make } from "../element/dom.ts";
import { applyFigure, type Figure } from "../element/figure-link.ts";
import type { Workbench } from "../element/tools.ts";
import { languageNames } from "../languages/choice.ts";
import { iconButton, makeSwitch, press } from "../page/dom.ts";
import { makeControlChoices, tick } from "./control-choices.ts";
import { inPageLanguage, makeFigureElement, showScene } from "./figure-element.ts";
import { outputs, type Shared } from "./outputs.ts";
import { makePublicAddressField } from "./site-address.ts";
import { localFilesWarning } from "./user-files.ts";

/** An author who makes several figures finds the dialog as they left it. */
const choices = {
  output: "link" as keyof typeof outputs,
  linksToFigure: false,
  figure: { controls: "shading" } as Figure,
};

function makeFigureOptions(playground: Workbench, scene: string, edit: (change: Figure) => void): HTMLElement {
  const { figure } = choices;
  const caption = make("input", { type: "text", value: figure.caption ?? "", placeholder: "What to look for" });
  caption.oninput = () => edit({ caption: caption.value });
  const names = Object.entries(languageNames).map(([tag, name]) => new Option(name, tag));
  const language = make("select", {}, new Option("Each reader's own", ""), ...names);
  Object.assign(language, { value: figure.language ?? "", onchange: () => edit({ language: language.value }) });
  return make(
    "div",
    { className: "options" },
    make("label", { className: "field" }, "Caption", caption),
    make("label", { className: "field" }, "Language", language),
    tick("Lock the camera", !!figure.isCameraLocked, (isCameraLocked) => edit({ isCameraLocked })),
    tick("Hide “Open in the playground”", !!figure.hidesOpen, (hidesOpen) => edit({ hidesOpen })),
    makeControlChoices(playground, scene, figure.controls ?? "", (controls) => edit({ controls })),
  );
}

export function openShareDialog(playground: Workbench): void {
  if (document.querySelector("dialog.share")) return;
  const { scene } = playground.element;
  const preview = makeFigureElement();
  applyFigure(preview, inPageLanguage(choices.figure));
  showScene(preview, scene, playground);

  const choose = (change: Partial<typeof choices>) => {
    Object.assign(choices, change);
    show();
  };
  const formats = makeSwitch(
    "Share as",
    Object.fromEntries(Object.entries(outputs).map(([name, { label }]) => [name, label])),
    (name) => choose({ output: name as keyof typeof outputs }),
  );
  const targets = makeSwitch("The link opens", { playground: "The playground", figure: "The figure below" }, (target) =>
    choose({ linksToFigure: target === "figure" }),
  );
  const target = make("div", { className: "target" }, "Opens", targets);
  const output = make("div", { className: "output" });
  const address = make("div", {}, makePublicAddressField(show));
  const localFiles = localFilesWarning([scene]);
  const useFile = () => {
    choose({ output: "file" });
    output.querySelector("button")?.focus();
  };
  const fileWarning = make(
    "div",
    { className: "warning" },
    make("span", {}, localFiles, " The single file does."),
    make("button", { onclick: useFile }, "Use the single file"),
  );

  function show(): void {
    const { kind, contents } = outputs[choices.output];
    const shared: Shared = { ...choices, scene, playground, preview: preview.workbench };
    press(formats, choices.output);
    press(targets, choices.linksToFigure ? "figure" : "playground");
    target.hidden = kind !== "link";
    address.hidden = kind === "file";
    fileWarning.hidden = kind === "file" || !localFiles;
    output.replaceChildren(...contents(shared));
  }

  const options = makeFigureOptions(playground, scene, (change) => {
    choose({ figure: { ...choices.figure, ...change }, linksToFigure: true });
    applyFigure(preview, inPageLanguage(choices.figure));
  });
  // The iframe's height follows the preview's.
  const resizes = new ResizeObserver(() => choices.output === "iframe" && show());
  resizes.observe(preview);

  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = make(
    "dialog",
    { className: "share", ariaLabel: "Share" },
    make("div", { className: "heading" }, make("h2", {}, "Share"), close),
    make(
      "div",
      { className: "prose" },
      make("div", { className: "row formats" }, formats, target),
      output,
      fileWarning,
      address,
      make("h3", {}, "A figure for your course ", make("small", {}, "as readers will see it")),
      make("div", { className: "figure-editor" }, preview, options),
    ),
  );
  dialog.setAttribute("closedby", "any");
  dialog.onclose = () => {
    resizes.disconnect();
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();
  show();
  output.querySelector("button")?.focus({ preventScroll: true });
}
