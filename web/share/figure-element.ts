// A second element on the main page: the Share dialog's preview, a slide or its thumbnail.
import { make } from "../element/dom.ts";
import type { ShadingPlayground } from "../element/element.ts";
import type { Figure } from "../element/figure-link.ts";
import type { Workbench } from "../element/tools.ts";
import { userFilesOf } from "./user-files.ts";

/** With the files that the page's own element has loaded. */
export function showScene(element: ShadingPlayground, scene: string, { sources }: Workbench): void {
  for (const { assetName } of userFilesOf(scene)) {
    const asset = sources.own.get(assetName);
    if (asset) element.workbench.sources.own.set(assetName, asset.data);
  }
  element.scene = scene;
}

/** A figure that names no language of its own is shown here in the page's. */
export function inPageLanguage(figure: Figure): Figure {
  return { ...figure, language: figure.language || document.documentElement.lang };
}

export function makeFigureElement(): ShadingPlayground {
  const element = make("shading-playground");
  element.setAttribute("controls", "none");
  return element;
}
