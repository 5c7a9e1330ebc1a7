// Holds each figure to the real parameter table.
import { readSpec, splitControls } from "../../web/controls/spec.ts";
import type { Parameter } from "../../web/element/api.ts";
import type { Core } from "../../web/engine/core.ts";
import type { Figure, Lesson } from "./source.ts";

/** Throws unless every scene opens cleanly, every control acts, and the text names only controls that are there. */
export function verifyFigures(core: Core, lessons: Lesson[]): void {
  const rows = Object.values(core.parameters(""));
  const table = new Map<string, Parameter>(
    rows.map((row) => [row.key, { ...row, options: row.optionLabels && Object.keys(row.optionLabels) }]),
  );
  const view = new core.View();

  /** Returns the labels that its readers see. */
  function verify(file: string, { name, scene, controls, checks }: Figure): string[] {
    const fail = (problem: string): never => {
      throw new Error(`${file}, figure ${name}: ${problem}`);
    };
    for (const link of [...checks.map((check) => check.scene), scene]) {
      const problem = view.openLink(link);
      if (problem) fail(problem);
    }
    if (!controls) fail("it has no controls");
    return splitControls(controls).flatMap((entry) => {
      const spec = readSpec(entry, table);
      if (typeof spec === "string") return fail(spec);
      const { label, applies, hasEffect, note, value } = core.control(view, spec.key);
      if (!applies || !hasEffect) fail(`${spec.key} does nothing here. ${note}`);
      const { options, range } = spec;
      const isOutside = range && value.split(",").some((number) => +number < range.min || +number > range.max);
      if (isOutside || options?.includes(value) === false) fail(`${entry} leaves out the scene's own value, ${value}`);
      return [label, ...(options ?? []).map((option) => spec.optionLabels?.[option] ?? option)];
    });
  }

  for (const { file, figures, markdown } of lessons) {
    const labels = figures.flatMap((figure) => verify(file, figure));
    for (const [, label] of markdown.matchAll(/\[\[(.+?)\]\]/g)) {
      if (!labels.includes(label)) throw new Error(`${file}: “${label}” is not among its labels: ${labels.join("; ")}`);
    }
  }
  view.delete();
}
