// Joins index.html to its element.
import type { ShadingPlayground } from "../element/element.ts";
import { splitLink } from "../element/figure-link.ts";
import type { Workbench } from "../element/tools.ts";
import type { Host } from "../share/presentation.ts";
import { Address } from "./address.ts";
import { connectDisplay, connectPlay } from "./bar.ts";
import { connectControlsSwitch, firstKindOfControls, showOverlay } from "./controls-switch.ts";
import { byId, onPress } from "./dom.ts";
import { connectFiles } from "./files.ts";
import { Gallery } from "./gallery.ts";
import { connectHistory } from "./history.ts";
import { type IconName, icon } from "./icons.ts";
import { PageLanguage } from "./language.ts";
import { openingScene } from "./scenes.ts";
import { connectSharing, isPresentation, openPresentation } from "./sharing.ts";
import { SidePanel } from "./side-panel.ts";
import { connectTabs } from "./tabs.ts";

const element = document.querySelector("shading-playground") as ShadingPlayground;
const gallery = new Gallery();
const address = new Address(openAddress);
const language = new PageLanguage(element);
let host: Host | undefined;
let openedScene = "";
let isOpening = false;

function open(scene: string): void {
  openedScene = scene;
  gallery.mark(scene);
  if (host) host.workbench.view.playing = undefined;
  isOpening = true;
  element.setAttribute("scene", scene);
  isOpening = false;
}

function openAndShow(scene: string): void {
  open(scene);
  address.show(() => language.keptIn(scene || "v=1"));
}

/** The address stays as it was given until the scene changes, so that a damaged link can still be mended. */
function openAddress(link: string): void {
  const { scene, figure } = splitLink(link);
  language.follow(figure.language);
  if (!scene) openAndShow(openingScene.link);
  else if (!isPresentation(link)) open(scene);
  else if (host) openPresentation(host, link);
}

function connect(workbench: Workbench): void {
  const { view } = workbench;
  const showLink = (link?: string) => address.show(() => link ?? language.keptIn(element.scene), view.isInGesture);
  host = { workbench, showLink, openScene: openAndShow };
  view.on("change", () => isOpening || showLink());
  view.on("state", () => address.hurry());
  if (isPresentation(location.hash.slice(1))) openPresentation(host, location.hash.slice(1));

  const panel = new SidePanel();
  connectHistory(workbench);
  connectPlay(workbench);
  connectDisplay(workbench);
  connectControlsSwitch(workbench);
  connectFiles(workbench);
  connectTabs(workbench, panel);
  connectSharing(host, panel);
  language.connectPicker(showLink);
  byId("reset").onclick = () => openAndShow(openedScene);
  byId("help").onclick = () => byId<HTMLDialogElement>("help-dialog").showModal();
  for (const menu of document.querySelectorAll<HTMLElement>("[popover]")) {
    onPress(menu, () => menu.togglePopover(false));
  }
  for (const part of document.querySelectorAll<HTMLElement>("[inert]")) part.inert = false;
}

export async function startPage(): Promise<void> {
  for (const button of document.querySelectorAll<HTMLElement>("[data-icon]")) {
    button.prepend(icon(button.dataset.icon as IconName));
  }
  showOverlay(element, firstKindOfControls);
  openAddress(location.hash.slice(1));

  await customElements.whenDefined("shading-playground");
  // If it cannot start, the element says why and offers another try. Its first picture tells of that one.
  await element.ready.catch(() => {
    gallery.showThumbnails();
    return new Promise((resolve) => element.workbench.view.on("drawn", resolve));
  });
  connect(element.workbench);
  await element.drawn().catch(() => {});
  gallery.showThumbnails();
}
