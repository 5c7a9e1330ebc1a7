// A list of captioned scenes in one link: "present=1&v=1&…&caption=…&v=1&…". Each slide begins at its v.
import { type Figure, joinLink, splitLink } from "../element/figure-link.ts";
import { recall, remember } from "./storage.ts";

export interface Slide {
  scene: string;
  figure: Figure;
}

export const maxSlides = 200;

/** `start` counts from 0. */
export function writeSlides(slides: Slide[], start = 0): string {
  // A slide from a link that was typed by hand may lack its v.
  const begun = (scene: string) => (scene.startsWith("v=") ? scene : `v=1&${scene}`);
  return [`present=${start + 1}`, ...slides.map(({ scene, figure }) => joinLink(begun(scene), figure))].join("&");
}

export function readSlides(link: string): { slides: Slide[]; start: number } {
  const [, number, rest] = /^(?:present=?([^&]*)&?)?(.*)$/s.exec(link.replaceAll("&amp;", "&")) ?? [];
  const slides = rest ? rest.split(/&(?=v=)/).map(splitLink) : [];
  if (slides.length > maxSlides) throw new Error(`The link has ${slides.length} scenes; the limit is ${maxSlides}.`);
  return { slides, start: Math.max(Math.min(Math.floor(Number(number)) || 1, slides.length), 1) - 1 };
}

/** The list that is being built. It outlasts a reload of its tab. */
export const slideList = {
  events: new EventTarget(),
  slides: readSlides(recall("sessionStorage", "slides")).slides,

  save(): void {
    remember("sessionStorage", "slides", writeSlides(this.slides));
  },

  /** What was built here before a link took its place. */
  get earlier(): Slide[] {
    return readSlides(recall("sessionStorage", "earlier-slides")).slides;
  },

  /** A list that no link holds is put aside first, so that it is not lost. */
  takeFromLink(slides: Slide[]): void {
    const [own, linked] = [this.slides, slides].map((list) => writeSlides(list));
    const isKeptElsewhere =
      this.slides.length === 0 || [linked, recall("sessionStorage", "linked-slides")].includes(own);
    if (!isKeptElsewhere) remember("sessionStorage", "earlier-slides", own);
    remember("sessionStorage", "linked-slides", linked);
    this.replace(slides);
  },

  /** The two lists change places. */
  bringBackEarlier(): void {
    const { earlier } = this;
    remember("sessionStorage", "earlier-slides", writeSlides(this.slides));
    this.replace(earlier);
  },

  replace(slides: Slide[]): void {
    this.slides = slides;
    this.save();
    this.events.dispatchEvent(new Event("replaced"));
  },
};
