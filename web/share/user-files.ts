// The meshes, textures and skies that a scene takes from files.
import { make } from "../element/dom.ts";
import type { ShadingPlayground } from "../element/element.ts";
import type { Figure } from "../element/figure-link.ts";
import type { Workbench } from "../element/tools.ts";

const roles = ["mesh", "texture", "skybox"];

export interface UserFile {
  role: string;
  /** Its name, or its URL. */
  place: string;
  isLocal: boolean;
  /** Otherwise the scene only remembers it. */
  isChosen: boolean;
  assetName: string;
}

export function userFilesOf(scene: string): UserFile[] {
  const entries = new URLSearchParams(scene.replaceAll("+", "%2B"));
  return roles.flatMap((role) => {
    const url = entries.get(`${role}.url`);
    const place = url || entries.get(`${role}.file`);
    if (!place) return [];
    const assetName = `${role}/${url ? "url" : "file"}/${place}`;
    return { role, place, isLocal: !url, isChosen: entries.get(role) === "file", assetName };
  });
}

/** A sentence on the local files that links to these scenes leave behind, or nothing. */
export function localFilesWarning(scenes: string[]): string {
  const files = scenes.flatMap(userFilesOf).filter(({ isLocal, isChosen }) => isLocal && isChosen);
  const names = [...new Set(files.map(({ place }) => `“${place}”`))];
  if (names.length === 0) return "";
  if (names.length === 1) return `The link will not carry your file ${names[0]}.`;
  return `The link will not carry your files ${names.join(", ")}.`;
}

/** Shows a scene in a second element, with the files that the page's own has loaded. */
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
