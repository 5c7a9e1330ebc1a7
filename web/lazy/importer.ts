// The page's side of importing files. The work is done in web/workers/import-worker.ts.
import { startWorker } from "../engine/worker.ts";
import { candidatesFor, visibleFiles } from "../import/choose.ts";
import type { Answer, FromWorker, Job, Question } from "../import/messages.ts";
import { fileNameOf } from "../import/paths.ts";
import type { Imported, ImportRequest } from "../import/types.ts";

export { guessRole, looseTexture } from "../import/choose.ts";
export { filesFromDrop } from "../import/drop.ts";

async function answer({ neighbours, draco }: Question, request: ImportRequest): Promise<Answer> {
  return {
    neighbours: await Promise.all(neighbours.map((path) => request.fetchNeighbour?.(path))),
    draco: draco ? await request.loadAsset("draco.wasm") : undefined,
  };
}

function runJob(worker: Worker, job: Omit<Job, "wasm">, wasm: Promise<Uint8Array>, request: ImportRequest) {
  const name = fileNameOf(job.candidates[0].path);
  return new Promise<Imported>((resolve, reject) => {
    const fail = (cause: string) => reject(new Error(`${name}: ${cause}`));
    const reply = (message: Promise<Job | Answer>) =>
      message.then((value) => worker.postMessage(value)).catch((error) => fail(error.message));

    request.signal.throwIfAborted();
    request.signal.addEventListener("abort", () => reject(request.signal.reason), { once: true });
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that does not load gives an event without a message.
      if (!event.message) fail("the importer could not be started; check the connection and try again");
      else fail(`the importer crashed; the file is damaged or needs more memory than there is (${event.message})`);
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("progress" in data) request.onProgress(data.progress);
      else if ("question" in data) reply(answer(data.question, request));
      else if ("error" in data) reject(new Error(data.error));
      else resolve({ ...data, name: fileNameOf(data.name) });
    };
    reply(wasm.then((bytes) => ({ ...job, wasm: bytes })));
  });
}

/** Rejects with an Error that names the file and the cause, or with the signal's reason. */
export async function importFiles(request: ImportRequest): Promise<Imported> {
  const { role, maxImageSize } = request;
  const files = visibleFiles(request.files);
  const candidates = candidatesFor(role, files);
  if (candidates.length === 0) throw new Error("There is no file to load.");

  const wasm = request.loadAsset("importer.wasm");
  wasm.catch(() => {}); // runJob reports it, unless the worker has failed first.
  const worker = await startWorker("import-worker.js", request);
  try {
    const job = { role, candidates, files, maxImageSize, hasNeighbours: request.fetchNeighbour !== undefined };
    const imported = await runJob(worker, job, wasm, request);
    if (role !== "skybox" && candidates.length > 1) {
      imported.report.warnings.push(`Only "${imported.name}" is loaded, of ${candidates.length} files of its kind.`);
    }
    return imported;
  } finally {
    worker.terminate();
  }
}
