// The gallery in the browser that TEST_BROWSER names, against Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gallery } from "../../web/page/scenes.ts";
import { launchChromium } from "../browser/harness/chromium.ts";
import { engine } from "../browser/harness/engine.ts";
import { openView, type Picture, Site } from "../browser/harness/index.ts";
import { View } from "../browser/harness/view.ts";

assert.notEqual(engine, "chromium", "Set TEST_BROWSER to firefox or webkit.");

const ours = await openView();
const [site, chromium] = await Promise.all([Site.start(), launchChromium()]);
after(() => chromium.close());
const page = await chromium.newPage({ viewport: { width: 60, height: 40 } });
await page.goto(site.url("embed.html"));
const theirs = await View.find(page, site);

/** For each pixel, the largest difference of a channel, in levels of 255. */
function differences(a: Picture, b: Picture): number[] {
  const at = (i: number) => Math.abs(a.data[i] - b.data[i]);
  return Array.from({ length: a.width * a.height }, (_, i) => Math.max(at(4 * i), at(4 * i + 1), at(4 * i + 2)));
}

for (const { name, link } of Object.values(gallery).flat()) {
  test(`“${name}” looks as it does in Chromium`, async (t) => {
    const size = link.includes("global") ? { width: 72, height: 48 } : { width: 240, height: 160 };
    // Which square a far pixel lands on is chance, unless mipmaps average them.
    const steady = link.replace("texture.mipmaps=off", "texture.mipmaps=trilinear");
    const draw = (view: View) => view.setScene(steady).then(() => view.image(size));
    const apart = differences(await draw(ours), await draw(theirs));
    const mean = apart.reduce((sum, each) => sum + each) / apart.length;
    const share = apart.filter((levels) => levels <= 4).length / apart.length;
    t.diagnostic(`${(100 * share).toFixed(2)}% of the pixels are within 4 levels; the mean is ${mean.toFixed(2)}.`);
    // GL leaves the places of samples, the choice of mipmap and the pixels of a line to the driver.
    assert.ok(share >= 0.95 && mean <= 1.5);
    assert.deepEqual(await ours.takeEvents("error"), []);
  });
}
