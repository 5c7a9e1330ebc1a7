// The scene as a program of its own, as src/bindings/full/code_export.cpp writes it.
import type { Workbench } from "../element/tools.ts";
import type { CoreView } from "../engine/core.ts";
import { askGpu } from "../explain/core.ts";
import { describeProblem, findProblem } from "./core.ts";
import { loadShaderFiles } from "./starts.ts";

export type ExportKind = "page" | "program";

/** The OpenGL calls, and what each export cannot express. */
export type Preview = { calls: string } & Record<ExportKind, string[]>;

interface ExportCore {
  previewExports(view: CoreView): Preview;
  /** Empty if the mesh has no triangles, or too many. */
  writeExport(view: CoreView, isPage: boolean, material: string, microfacets: string, model: string): string;
}

/** Once the mesh has loaded. */
function ask<T>(workbench: Workbench, question: (core: ExportCore, view: CoreView) => T): Promise<T> {
  return askGpu(workbench, (core, view) => question(core as unknown as ExportCore, view));
}

export function previewExports(workbench: Workbench): Promise<Preview> {
  return ask(workbench, (core, view) => core.previewExports(view));
}

export async function writeExport(workbench: Workbench, kind: ExportKind): Promise<string> {
  const files = await loadShaderFiles(workbench);
  const name = workbench.view.core.get("model");
  const model = name === "custom" ? workbench.view.core.get("shader") : files[`models/${name}.glsl`];
  const problem = kind === "page" && (await findProblem(workbench, { isProgram: false, first: model, second: "" }));
  if (problem) throw new Error(`The model must compile first. ${describeProblem(problem)}`);
  const text = await ask(workbench, (core, view) =>
    core.writeExport(view, kind === "page", files["material.glsl"], files["models/microfacets.glsl"], model),
  );
  if (!text)
    throw new Error("An export holds its mesh as text, so the mesh must be loaded and have at most 200,000 triangles.");
  return text;
}
