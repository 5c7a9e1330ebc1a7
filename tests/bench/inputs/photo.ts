import sharp, { type Sharp } from "sharp";

/** Smooth colours with grain, which compresses about as a photograph does. */
export function photo(side: number): Sharp {
  const bytes = new Uint8Array(3 * side * side);
  let state = 1;
  for (let i = 0; i < bytes.length; i++) {
    const [x, y] = [(Math.floor(i / 3) % side) / side, Math.floor(i / 3 / side) / side];
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    bytes[i] = 120 + 100 * Math.sin(2 * Math.PI * (3 * x + (i % 3) / 3)) * Math.cos(9 * y) + (state >>> 28);
  }
  return sharp(bytes, { raw: { width: side, height: side, channels: 3 } });
}
