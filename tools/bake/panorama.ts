import { readFileSync } from "node:fs";
import type { Sharp } from "sharp";
import { FloatType } from "three";
import { EXRLoader } from "three/addons/loaders/EXRLoader.js";
import { encodeSrgb, mixColors, paint, type Rgb, scaled } from "./picture.ts";

/** Linear light by longitude and latitude: three numbers for each pixel, top row first. */
export interface Panorama {
  width: number;
  height: number;
  rgb: Float32Array;
}

/** Where a camera points, in degrees: right of the panorama's centre, above the horizon, and its vertical angle. */
export interface Shot {
  yaw: number;
  pitch: number;
  fov: number;
  exposure: number;
}

export function pixelAt({ width, rgb }: Panorama, x: number, y: number): Rgb {
  const at = 3 * (y * width + x);
  return [rgb[at], rgb[at + 1], rgb[at + 2]];
}

/** The mean over the sphere, in which rows near the poles count for less. */
function meanLuminance(panorama: Panorama): number {
  let sum = 0;
  for (let y = 0; y < panorama.height; y++) {
    const weight = (Math.PI / 2) * Math.sin((Math.PI * (y + 0.5)) / panorama.height);
    for (let x = 0; x < panorama.width; x++) {
      const [r, g, b] = pixelAt(panorama, x, y);
      sum += weight * (0.2126 * r + 0.7152 * g + 0.0722 * b);
    }
  }
  return sum / (panorama.width * panorama.height);
}

/** The filter that shrank these panoramas left black specks round the sun. Raises each to the median of its block. */
function fillSpecks({ width, rgb }: Panorama): void {
  const dazzling = 100;
  const steps = [-2, -1, 0, 1, 2];
  const block = (at: number): number[] => steps.flatMap((y) => steps.map((x) => at + 3 * (y * width + x)));
  const original = rgb.slice();
  original.forEach((value, source) => {
    if (value < dazzling) return;
    for (const at of block(source)) {
      const values = block(at)
        .map((near) => original[near] ?? 0)
        .sort((a, b) => a - b);
      rgb[at] = Math.max(original[at], values[values.length >> 1]);
    }
  });
}

/** One of the installed panoramas, scaled to the given mean luminance. */
export function readPanorama(name: string, luminance: number): Panorama {
  const file = new Uint8Array(readFileSync(`build/tools/sources/panoramas/${name}.exr`));
  const { width = 0, height = 0, data } = new EXRLoader().setDataType(FloatType).parse(file.buffer);
  const rgba = data as Float32Array; // Bottom row first.
  const rgb = new Float32Array(width * height * 3);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // The file's lossy compression leaves some small negative values.
      for (let c = 0; c < 3; c++) rgb[at++] = Math.max(rgba[4 * ((height - 1 - y) * width + x) + c], 0);
    }
  }
  fillSpecks({ width, height, rgb });
  const factor = luminance / meanLuminance({ width, height, rgb });
  return { width, height, rgb: rgb.map((value) => value * factor) };
}

function sample(panorama: Panorama, longitude: number, latitude: number): Rgb {
  const { width, height } = panorama;
  const x = (longitude / (2 * Math.PI) + 1.5) * width - 0.5;
  const y = Math.min(Math.max((0.5 - latitude / Math.PI) * height - 0.5, 0), height - 1);
  const along = (row: number): Rgb =>
    mixColors(pixelAt(panorama, Math.floor(x) % width, row), pixelAt(panorama, Math.ceil(x) % width, row), x % 1);
  return mixColors(along(Math.floor(y)), along(Math.ceil(y)), y % 1);
}

/** What a pinhole camera at the centre sees, with highlights rolled off as on film. */
export function photograph(panorama: Panorama, shot: Shot, width: number, height: number): Sharp {
  const [yaw, pitch, fov] = scaled([shot.yaw, shot.pitch, shot.fov], Math.PI / 180);
  const focalLength = height / 2 / Math.tan(fov / 2);
  return paint(width, height, (x, y) => {
    const right = x + 0.5 - width / 2;
    const above = height / 2 - y - 0.5;
    const up = above * Math.cos(pitch) + focalLength * Math.sin(pitch);
    const ahead = focalLength * Math.cos(pitch) - above * Math.sin(pitch);
    const light = sample(panorama, yaw + Math.atan2(right, ahead), Math.atan2(up, Math.hypot(right, ahead)));
    return light.map((value) => encodeSrgb(Math.tanh(value * shot.exposure))) as Rgb;
  });
}
