import { sunsetHdr } from "../inputs/hdr.ts";
import { median, ourFigure, peerScript, type Race, type Side } from "../runner/race.ts";

const scene = [
  "mesh.detail=142&model=metallic&material.diffuse=0.8,0.2,0.1&material.metallic=0.5",
  "stage=floor&stage.size=4&stage.color=0.5,0.5,0.5&ambient=0,0,0&camera.position=0,1.5,4.5",
  "light1.type=directional&light1.direction=-2,-4,-2&light1.shadow=hard",
  "light2.type=spot&light2.position=-3,4,2&light2.direction=3,-4,-2&light2.cutoff=30&light2.shadow=hard",
  "light3.type=point&light3.position=3,1,3",
  "light4.type=point&light4.position=-2,2,-3",
  ...[1, 2, 3, 4].map((light) => `light${light}.intensity=0.3`),
].join("&");

const adapter = `<script>
  window.loadSky = async (file) => (await started).load([file], "skybox");
  window.drawWithRoughness = async (roughness) => {
    const view = await started;
    view.set({ "material.roughness": roughness });
    await view.drawn();
  };
</script>`;

const moveRoughness: Pick<Side, "setUp" | "run"> = {
  setUp: (page) =>
    page.evaluate(async () => {
      await loadSky(await inputFile("sunset-1024.hdr"));
      for (const roughness of [0.12, 0.1]) await drawWithRoughness(roughness);
    }),
  async run(page) {
    const frames = await page.evaluate(async () => {
      const times = [];
      for (let step = 1; step <= 15; step++) {
        // A slider's pictures are shown. Without this, a side that never yields would never pay for that.
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        times.push(await timed(() => drawWithRoughness(0.1 + 0.03 * step)));
      }
      return times;
    });
    return [median(frames)];
  },
};

export default {
  measures: [
    {
      label: "A 1280x720 picture while roughness moves: 20,000 triangles, four lights, two shadows, a sky",
      unit: "ms",
      target: 0.5,
    },
  ],
  inputs: { "sunset-1024.hdr": () => sunsetHdr(1024) },
  tolerance: 5,
  ours: { name: "ours", html: ourFigure(scene) + adapter, ...moveRoughness },
  peer: { name: "three.js", html: peerScript("roughness"), ...moveRoughness },
} satisfies Race;
