// Tiny files of each role, and the means to load them.

import sharp from "sharp";
import { objText, torus } from "../../reference/student.ts";
import { site, type View } from "../harness/index.ts";

export type Role = "mesh" | "texture" | "skybox";

function png(width: number, height: number): Promise<Buffer> {
  const bytes = Uint8Array.from({ length: 4 * width * height }, (_, i) => (i % 4 === 3 ? 255 : (i * 37) % 256));
  return sharp(bytes, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
}

/** With colours, no normals, and a triangle of no area. */
const coloured = `ply\nformat ascii 1.0\nelement vertex 4
property float x\nproperty float y\nproperty float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue
element face 4\nproperty list uchar int vertex_indices\nend_header
-1 -1 0 255 0 0\n1 -1 0 0 255 0\n0 1 0 0 0 255\n0 0 1 255 255 255\n3 0 1 3\n3 1 2 3\n3 2 0 3\n3 0 0 1\n`;

const twoParts = `mtllib parts.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 1\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1
usemtl mapped\nf 1/1 2/2 3/3\nusemtl glass\nf 1/1 3/3 4/4\n`;

/** The first of each list names it. There are fewer than an element keeps, so undo never misses one. */
export const files: Record<Role, { name: string; content: string | Buffer }[][]> = {
  mesh: [
    [{ name: "ring.obj", content: objText(torus(6)) }],
    [{ name: "coloured.ply", content: coloured }],
    [
      { name: "parts.obj", content: twoParts },
      { name: "parts.mtl", content: "newmtl mapped\nKd 1 1 1\nmap_Kd map.png\nnewmtl glass\nKd 0 1 0\nd 0.5\n" },
      { name: "map.png", content: await png(4, 4) },
    ],
  ],
  texture: [[{ name: "odd.png", content: await png(7, 5) }], [{ name: "dot.png", content: await png(1, 1) }]],
  skybox: [[{ name: "panorama.png", content: await png(32, 16) }], [{ name: "strip.png", content: await png(48, 8) }]],
};

export const roles = Object.keys(files) as Role[];

for (const { name, content } of Object.values(files).flat(2)) site.add(`/models/${name}`, content);

/** Loads the files that the view's scene names, which a link cannot carry. */
export async function loadNamedFiles(view: View): Promise<void> {
  const link = await view.scene();
  for (const role of roles) {
    const name = new URLSearchParams(link).get(`${role}.file`);
    const named = files[role].find(([first]) => first.name === name);
    if (named) await view.load(named, role);
  }
  await view.setScene(link);
}
