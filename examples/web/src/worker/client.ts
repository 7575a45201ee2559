/** The page's side of the worker. A worker that fails is replaced at the next request. */
import type { Answer, Jobs } from "./worker";

const MAX_WAIT_MS = 60_000;

interface Waiting {
  resolve(result: unknown): void;
  reject(error: Error): void;
  timer: ReturnType<typeof setTimeout>;
}

const waiting = new Map<number, Waiting>();
let worker: Worker | null = null;
let lastId = 0;

function fail(reason: string): void {
  worker?.terminate();
  worker = null;
  for (const { reject, timer } of waiting.values()) {
    clearTimeout(timer);
    reject(new Error(reason));
  }
  waiting.clear();
}

function startWorker(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onerror = ({ message }) => fail(message || "the worker could not be loaded");
  started.onmessage = ({ data }: MessageEvent<Answer>) => {
    if ("failure" in data) return fail(data.failure);
    const request = waiting.get(data.id);
    waiting.delete(data.id);
    clearTimeout(request?.timer);
    request?.resolve(data.result);
  };
  return started;
}

export function ask<Job extends keyof Jobs>(
  job: Job,
  ...input: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    const id = ++lastId;
    const timer = setTimeout(() => fail("the worker gave no answer"), MAX_WAIT_MS);
    waiting.set(id, { resolve, reject, timer });
    worker.postMessage({ id, job, input });
  });
}
