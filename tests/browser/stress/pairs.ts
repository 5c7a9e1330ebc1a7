import type { Random } from "../harness/index.ts";

/**
 * A covering array: rows with one value of each factor, such that any two values of two factors share some row.
 * Each row starts from a pair that is still missing, and gives each other factor the value that adds most pairs.
 * If none adds any, a factor that `isShy` takes its first value and the others take any.
 */
export function coveringRows(sizes: number[], isShy: boolean[], random: Random): number[][] {
  const id = (a: number, x: number, b: number, y: number) => (a < b ? `${a} ${x} ${b} ${y}` : `${b} ${y} ${a} ${x}`);
  const factors = [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]);
  const missing = new Map<string, number[]>();
  for (const [index, a] of factors.entries()) {
    for (const b of factors.slice(index + 1)) {
      for (let x = 0; x < sizes[a]; x++) for (let y = 0; y < sizes[b]; y++) missing.set(id(a, x, b, y), [a, x, b, y]);
    }
  }

  const rows: number[][] = [];
  for (const [a, x, b, y] of missing.values()) {
    const row = new Map([
      [a, x],
      [b, y],
    ]);
    missing.delete(id(a, x, b, y));
    for (const factor of factors.filter((factor) => !row.has(factor))) {
      const pairsOf = (value: number) => [...row].map((other) => id(factor, value, ...other));
      const gains = Array.from({ length: sizes[factor] }, (_, value) => {
        const gain = pairsOf(value).filter((pair) => missing.has(pair)).length;
        return gain === 0 && isShy[factor] ? 0 : gain + random.number();
      });
      const best = gains.indexOf(Math.max(...gains));
      for (const pair of pairsOf(best)) missing.delete(pair);
      row.set(factor, best);
    }
    rows.push(sizes.map((_, factor) => row.get(factor)));
  }
  return rows;
}
