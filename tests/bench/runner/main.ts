import { globSync, writeFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { runHeat } from "./heat.ts";
import { Host } from "./host.ts";
import { difference } from "./pictures.ts";
import { median, type Race } from "./race.ts";

function describe(values: number[], unit: string): string {
  const [low, middle, high] = [Math.min(...values), median(values), Math.max(...values)].map((value) =>
    value.toFixed(value < 100 ? 1 : 0),
  );
  return low === high ? `${middle} ${unit}` : `${middle} ${unit} (${low}-${high})`;
}

async function runRace(host: Host, name: string, runs: number): Promise<{ text: string; met: boolean }[]> {
  const race: Race = (await import(`../races/${name}.ts`)).default;
  await host.addInputs(race);
  await race.calibrate?.(async (side) => (await runHeat(host, race, side)).values);
  const results = { ours: [], peer: [] };
  for (let run = 0; run < runs; run++) {
    console.log(`${name}: run ${run + 1} of ${runs}`);
    // Taking turns shares out any drift in the machine's speed.
    for (const side of run % 2 ? ["ours", "peer"] : ["peer", "ours"]) {
      results[side].push(await runHeat(host, race, race[side]));
      writeFileSync(`build/bench/${name}-${side}.png`, results[side][run].picture);
    }
    const apart = await difference(results.ours[run].picture, results.peer[run].picture);
    if (apart > race.tolerance) throw new Error(`the pictures in build/bench are ${apart.toFixed(1)}/255 apart`);
  }
  return race.measures.map(({ label, unit, target }, i) => {
    const [ours, peer] = [results.ours, results.peer].map((heats) => heats.map(({ values }) => values[i]));
    const ratio = median(ours) / median(peer);
    const met = ratio <= target;
    const cells = [label, describe(ours, unit), `${race.peer.name}: ${describe(peer, unit)}`, `${ratio.toFixed(2)}x`];
    return { text: `| ${cells.join(" | ")} | ${target}x, ${met ? "met" : "MISSED"} |`, met };
  });
}

const known = globSync("tests/bench/races/*.ts").map((file) => basename(file, ".ts"));
const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "5" } },
  allowPositionals: true,
});
if (!positionals.every((name) => known.includes(name)) || !/^[1-9]\d*$/.test(values.runs)) {
  console.error(`Usage: python3 tests/bench/run.py [RACE ...] [--runs N]\nThe races are ${known.join(", ")}.`);
  process.exit(2);
}

const machine = `${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)} at the start`;
const host = await Host.start();
const rows = [];
for (const name of positionals.length > 0 ? positionals : known.sort()) {
  try {
    rows.push(...(await runRace(host, name, Number(values.runs))));
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    rows.push({ text: `| ${name} | did not finish | | | |`, met: false });
  }
}
console.log(`\nMedians (and ranges) of ${values.runs} runs in Chromium with software GL; ${machine}.\n`);
console.log("| Work | Ours | Peer | Ratio | Target |\n|---|---|---|---|---|");
for (const { text } of rows) console.log(text);
process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
