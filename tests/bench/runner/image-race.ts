import { classicScene, ourFigure, peerScript, type Race } from "./race.ts";

/** From a picked image to a textured plane, beside the browser's own decoder under three.js. */
export function imageRace(format: string, makeFile: () => Promise<Uint8Array>): Race {
  const name = `photo.${format}`;
  return {
    measures: [{ label: `A 4096x4096 ${format.toUpperCase()} to a textured plane`, unit: "ms", target: 0.5 }],
    inputs: { [name]: makeFile },
    tolerance: 3,
    ours: {
      name: "ours",
      html: ourFigure(`${classicScene}&mesh=plane&material.diffuse=1&texture.use=diffuse`),
      setUp: (page) => page.evaluate(() => started.then(() => {})),
      run: (page) =>
        page.evaluate(async (name) => {
          const [view, file] = [await started, await inputFile(name)];
          return [await timed(() => view.load([file], "texture").then(() => view.drawn()))];
        }, name),
    },
    peer: {
      name: "three.js",
      html: peerScript("image"),
      setUp: (page) => page.waitForFunction(() => "loadImage" in window),
      run: (page) =>
        page.evaluate(async (name) => {
          const file = await inputFile(name);
          return [await timed(() => loadImage(file))];
        }, name),
    },
  };
}
