// Bundles shaders/ without its comments: node shaders.ts COMMON_INCLUDE_FILE ASSET_FOLDER
// What nearly every picture needs is compiled into the modules. Each other folder is one asset, fetched on first use.
// The examples are the editor's alone, and it takes them with their comments: see steps/shader-files.ts.
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const commonModels = /^models\/(unlit|lambert|phong|blinn)\.glsl$/;
const [includeFile, assetFolder] = process.argv.slice(2);

function withoutComments(source: string): string {
  return source
    .split(/\r?\n/)
    .map((line) => line.replace(/\/\/.*/, "").trim())
    .filter((line) => line !== "")
    .join("\n");
}

/** src/shading/recipe.cpp reads this. GLSL has no use for an @. */
function bundle(paths: string[]): string {
  return paths.map((path) => `@${path}\n${withoutComments(readFileSync(`shaders/${path}`, "utf8"))}\n`).join("");
}

const paths = globSync("**/*.{glsl,vert,frag}", { cwd: "shaders", exclude: ["examples/**"] })
  .map((path) => path.replaceAll("\\", "/"))
  .sort();
const byFolder = Map.groupBy(paths, (path) =>
  dirname(path) === "." || commonModels.test(path) ? "" : path.split("/")[0],
);

for (const folder of [dirname(includeFile), assetFolder]) mkdirSync(folder, { recursive: true });
for (const [folder, files] of byFolder) {
  if (folder === "") writeFileSync(includeFile, `R"glsl(${bundle(files)})glsl"\n`);
  else writeFileSync(`${assetFolder}/shaders-${folder}.txt`, bundle(files));
}
