// The lighting equation with one pixel's numbers in it, from its terms down to the bytes on the screen.
import { make } from "../element/dom.ts";
import { isLight, type LightTerms, type Probe, type ProbedLight, type Sample, type Triple } from "./core.ts";
import { swatch } from "./facts.ts";
import { type Factor, formulaOf } from "./formulas.ts";
import { digits, node, type Quantity, quantity, symbols, tuple } from "./mathml.ts";

const isAll = (value: Quantity, wanted: number) => [value].flat().every((number) => number === wanted);
const sumOf = ({ ambient, diffuse, specular }: LightTerms) =>
  ambient.map((a, i) => a + diffuse[i] + specular[i]) as Triple;

function factorElement(factor: Factor, write: (factor: Factor) => MathMLElement): MathMLElement {
  const base = node("mrow", write(factor));
  if (factor.key) base.dataset.key = factor.key;
  if (factor.arrows) base.dataset.arrows = factor.arrows;
  return factor.power ? node("msup", base, factorElement(factor.power, write)) : base;
}

/** Each factor is a piece of its own, so that a long line can wrap. */
const inSymbols = (factors: Factor[]) =>
  factors.map((factor) =>
    node(
      "math",
      factorElement(factor, ({ symbol }) => symbols(symbol)),
    ),
  );

const inNumbers = (factors: Factor[]) =>
  factors.map((factor, index) =>
    node(
      "math",
      ...(index === 0 ? [] : [node("mo", "×")]),
      factorElement(factor, ({ value }) => quantity(value)),
    ),
  );

function row(name: string, head: (Node | string)[], working: (Node | string)[], result: Quantity): HTMLElement {
  return make(
    "div",
    { className: "term" },
    make("div", {}, make("span", { className: "name" }, name), ...head),
    make("div", { className: "working" }, ...working),
    node("math", node("mo", "="), quantity(result)),
  );
}

const product = (name: string, factors: Factor[], result: Quantity) =>
  row(name, inSymbols(factors), inNumbers(factors), result);

/** Factors of 1 would only be noise. */
const unlessOne = (...factors: Factor[]) => factors.filter(({ value }) => !isAll(value, 1));

const keptOf = ({ kept }: Sample) => unlessOne({ symbol: "( 1 − k_r )", value: kept, key: "material.reflectivity" });
const kaOf = ({ material }: Sample) => ({ symbol: "k_a", value: material.ambient, key: "material.ambient" });

function lightRows(probe: Probe, sample: Sample, light: ProbedLight): HTMLElement[] {
  const keyOf = (field: string) => `${light.name}.${field}`;
  const reach = unlessOne(
    ...keptOf(sample),
    { symbol: "att", value: light.attenuation, key: keyOf("falloff"), arrows: "l" },
    { symbol: "spot", value: light.spot, key: keyOf("cutoff"), arrows: "l" },
  );
  const shadow = unlessOne({ symbol: "shadow", value: light.visibility, key: keyOf("shadow"), arrows: "l" });
  const formula = {
    ambient: isAll(light.ambient, 0) ? undefined : [kaOf(sample)],
    ...formulaOf(probe.model, sample, light),
  };

  const rows = (["ambient", "diffuse", "specular"] as const).flatMap((term) => {
    if (!formula[term]) return [];
    const color = { symbol: `L_${term[0]}`, value: light.colors[term], key: keyOf(term) };
    const factors = [...reach, ...(term === "ambient" ? [] : shadow), color, ...formula[term]];
    if (term === "ambient" || light.nDotL > 0 || !isAll(light[term], 0)) return product(term, factors, light[term]);
    return row(term, inSymbols(factors), [`faces away: n·l is ${digits(light.nDotL)}`], 0);
  });
  if (light.type !== "area") return rows;
  return [...rows, make("p", {}, "The factors are for the light's middle. Each result is the mean over its points.")];
}

function lightSection(probe: Probe, sample: Sample, light: ProbedLight): HTMLElement[] {
  const name = `Light ${light.number}, ${light.type}`;
  if (light.number === probe.shownLight) {
    const isAlone = sample.lights.filter(isLight).length === 1;
    const heading = isAlone ? [] : [make("h4", {}, name)];
    return [make("div", { className: isAlone ? "" : "light" }, ...heading, ...lightRows(probe, sample, light))];
  }
  const open = make("button", { title: "Show its terms and arrows" }, name);
  open.dataset.light = String(light.number);
  return [row("", [open], [], sumOf(light))];
}

function otherRows({ name, diffuse, specular }: LightTerms): HTMLElement[] {
  if (name === "mirror") return [row("mirror", ["the sky, reflected"], [], specular)];
  const terms = Object.entries({ diffuse, specular }).filter(([, value]) => !isAll(value, 0));
  return terms.map(([term, value]) => row(term, ["from the sky"], [], value));
}

function sampleRows(probe: Probe, sample: Sample): HTMLElement[] {
  if (probe.model === "unlit") return [row("unlit", [node("math", symbols("k_d"))], [], sample.emission)];
  const emission = { symbol: "k_e", value: sample.emission, key: "material.emission" };
  const ambient = { symbol: "A", value: probe.sceneAmbient, key: "ambient" };
  return [
    ...(isAll(sample.emission, 0) ? [] : [row("emission", inSymbols([emission]), [], sample.emission)]),
    product("ambient", [...keptOf(sample), kaOf(sample), ambient], sample.ambient),
    ...sample.lights.flatMap((light) => (isLight(light) ? lightSection(probe, sample, light) : otherRows(light))),
  ];
}

/** Where the equation was evaluated, and with what normal. */
function introduction(probe: Probe, sample: Sample): HTMLElement {
  const back = probe.isFront ? "" : " This is a back face, so its normal is flipped.";
  if (probe.shading === "flat") {
    return make("p", {}, `Flat shading lights one point of this face, at ${tuple(sample.position)}.`, back);
  }
  if (probe.shading === "gouraud") {
    return make(
      "p",
      {},
      `Gouraud shading lights the three vertices. This is the nearest, ${"ABC"[probe.shownSample]}.`,
      back,
    );
  }
  const length = Math.hypot(...sample.normal).toFixed(4);
  const n = node("math", symbols("n ="));
  return make(
    "p",
    {},
    `Interpolated normal ${tuple(sample.normal)}, length ${length}.`,
    make("br"),
    n,
    tuple(sample.n),
    back,
  );
}

function interpolationRow(probe: Probe): HTMLElement {
  const pieces = probe.samples.map(({ weight, color }, index) =>
    make(
      "span",
      { className: "vertex" },
      node("math", ...(index === 0 ? [] : [node("mo", "+")]), quantity(weight), node("mo", "×"), quantity(color)),
    ),
  );
  return row(
    "blend",
    [node("math", symbols("α c_A + β c_B + γ c_C")), ...probe.samples.map(({ hex }) => swatch(hex))],
    pieces,
    probe.lit,
  );
}

function finishingRows(probe: Probe): HTMLElement[] {
  const { lit, textureScale, textureOffset, opacity, exposure, color, bytes } = probe;
  const rows = probe.shading === "gouraud" ? [interpolationRow(probe)] : [];
  const texel = { symbol: "texel", value: textureScale, key: "texture" };
  const textured = lit.map((value, i) => value * textureScale[i] + textureOffset[i]) as Triple;
  if (!isAll(textureOffset, 0)) rows.push(row("texture", ["in place of the lit colour"], [], textured));
  else if (!isAll(textureScale, 1)) rows.push(product("texture", [{ symbol: "c", value: lit }, texel], textured));
  if (opacity < 1) {
    const behind = probe.lights.find(({ name }) => name === "behind")?.diffuse ?? 0;
    const factors = [
      { symbol: "opacity", value: opacity, key: "material.opacity" },
      { symbol: "c", value: textured },
    ];
    const working = [...inNumbers(factors), node("math", node("mo", "+"), quantity(behind))];
    rows.push(row("blend", [...inSymbols(factors), node("math", symbols("+ behind"))], working, color));
  }

  const encoding = { srgb: "sRGB", raw: "clamp" }[probe.display] ?? "toneMap";
  const formula = {
    symbol: `255 ${encoding} ( ${exposure === 1 ? "" : `${exposure} `}c )`,
    value: bytes,
    key: "display",
  };
  return [...rows, row("bytes", [...inSymbols([formula]), swatch(`rgb(${bytes})`)], [], bytes)];
}

function energyNote({ energy }: Probe): HTMLElement[] {
  if (!energy) return [];
  const most = Math.max(...energy);
  const isGrey = most - Math.min(...energy) < 0.005;
  const percent = Math.round(100 * most);
  const share = isGrey ? `${percent}% of this light` : `up to ${percent}% of this light`;
  if (most <= 1.01) return [make("p", {}, `In all directions the model sends back ${share}.`)];
  return [
    make("p", { className: "warning" }, `In all directions the model sends back ${share}, so it creates energy.`),
  ];
}

export function equationElements(probe: Probe): HTMLElement[] {
  const sample = probe.samples[probe.shownSample];
  const name = probe.shading === "gouraud" ? `c_${"ABC"[probe.shownSample]}` : "c";
  const sum = row("sum", [node("math", symbols(name)), swatch(sample.hex)], [], sample.color);
  sum.classList.add("sum");
  return [
    introduction(probe, sample),
    ...sampleRows(probe, sample),
    sum,
    ...finishingRows(probe),
    ...energyNote(probe),
  ];
}
