import { fileNameOf, type PlacedFile, placed } from "./paths.ts";
import type { Role } from "./types.ts";

const meshes = /\.(glb|gltf|obj|ply|stl)$/i;
const images = /\.(png|jpe?g|jfif|bmp|tga|hdr)$/i;
// Not read, but known well enough to be refused for what they are.
const otherImages = /\.(webp|avif|gif|tiff?|exr|heic|psd|dds|ktx2?|svg)$/i;
const skyNames = /\.(hdr|exr)$|sky|panoram|pano\b|equirec|cube_?map|cross|hdri|lat_?long|env(ironment|_?map)/i;
const leftFace = /neg(ative)?[-_ ]?x|x[-_ ]?neg|(nx|xn|-x|x-|lf|west)\.|left/i;
const rightFace = /pos(itive)?[-_ ]?x|x[-_ ]?pos|(px|xp|\+x|x\+|rt|east)\.|right/i;
const materialMaps = /albedo|diffuse|normal|rough|metal/i;

function isPicture(path: string): boolean {
  return images.test(path) || otherImages.test(path);
}

/** Without what file managers leave in folders, such as ".DS_Store" and "._teapot.obj". */
export function visibleFiles(files: File[]): PlacedFile[] {
  const all = files.map(placed);
  const visible = all.filter(({ path }) => !fileNameOf(path).startsWith("."));
  return visible.length > 0 ? visible : all;
}

/** The files that can fill a role, the likeliest first; or else the one whose refusal will say most. */
export function candidatesFor(role: Role, files: PlacedFile[]): PlacedFile[] {
  const fitting = files.filter(({ path }) => (role === "mesh" ? meshes : images).test(path));
  if (fitting.length > 0) return fitting;
  const likely = files.filter(({ path }) => isPicture(path) !== (role === "mesh"));
  return (likely.length > 0 ? likely : files).toSorted((a, b) => b.file.size - a.file.size).slice(0, 1);
}

/** What dropped files are most likely meant for. */
export function guessRole(files: File[]): Role {
  const names = visibleFiles(files).map(({ path }) => fileNameOf(path));
  const pictures = names.filter(isPicture);
  if (pictures.length === 0 || names.some((name) => meshes.test(name))) return "mesh";

  const has = (pattern: RegExp) => pictures.some((name) => pattern.test(name));
  const areFaces = (has(leftFace) && has(rightFace)) || (pictures.length === 6 && !has(materialMaps));
  return areFaces || has(skyNames) ? "skybox" : "texture";
}

/** Courses hand out an OBJ file and one image, with no MTL to join them. */
export function looseTexture(files: File[]): File | undefined {
  const visible = visibleFiles(files);
  const has = (pattern: RegExp) => visible.some(({ path }) => pattern.test(path));
  const pictures = visible.filter(({ path }) => images.test(path));
  const isLoose = has(/\.obj$/i) && !has(/\.(mtl|glb|gltf|ply)$/i);
  return isLoose && pictures.length === 1 ? pictures[0].file : undefined;
}
