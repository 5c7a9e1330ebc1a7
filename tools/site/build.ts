// Makes dist/: runs each stale step into build/site/<step>/, then merges those folders.
import * as fs from "node:fs";
import * as path from "node:path";
import type { Step } from "./step.ts";

const stepsFolder = "tools/site/steps";
const outputOf = (name: string): string => `build/site/${name}`;

function filesMatching(patterns: string[]): string[] {
  return fs
    .globSync(patterns)
    .filter((file) => fs.statSync(file).isFile())
    .sort();
}

function fingerprint(files: string[]): string {
  return files.map((file) => `${file} ${fs.statSync(file).size} ${fs.statSync(file).mtimeMs}\n`).join("");
}

async function runIfStale(name: string, step: Step): Promise<void> {
  const out = outputOf(name);
  const stamp = `${out}.stamp`;
  const inputs = fingerprint(filesMatching([...step.inputs, `${stepsFolder}/${name}.ts`, "package-lock.json"]));
  if (fs.existsSync(out) && fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === inputs) return;

  console.log(`Site: ${name}`);
  for (const old of [stamp, out]) fs.rmSync(old, { recursive: true, force: true });
  fs.mkdirSync(`${out}/assets`, { recursive: true });
  await step.run(out);
  fs.writeFileSync(stamp, inputs);
}

/** Touches only the files that differ, so a page that is open on dist/ never finds it half empty. */
function mergeIntoDist(names: string[]): void {
  const sources = new Map<string, string>();
  for (const name of names) {
    for (const file of filesMatching([`${outputOf(name)}/**`])) {
      const target = path.join("dist", path.relative(outputOf(name), file));
      if (sources.has(target)) throw new Error(`${target} comes from both ${sources.get(target)} and ${file}`);
      sources.set(target, file);
    }
  }
  for (const file of filesMatching(["dist/**"])) if (!sources.has(file)) fs.rmSync(file);
  for (const [target, source] of sources) {
    if (!fs.existsSync(target) || !fs.readFileSync(target).equals(fs.readFileSync(source))) fs.cpSync(source, target);
  }
}

process.chdir(path.join(import.meta.dirname, "../.."));
const names = filesMatching([`${stepsFolder}/*.ts`]).map((file) => path.basename(file, ".ts"));
for (const name of names) await runIfStale(name, (await import(`./steps/${name}.ts`)).default);
mergeIntoDist(names);
