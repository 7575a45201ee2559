/** Does all that may take long, away from the page. */
import type { Kind } from "../games/kit";
import type { Input, Job } from "../link/protocol";
import { readFile } from "./read-file";

const BOTS = {
  jackaroo: () => import("checkers-jackaroo/jackaroo/bots"),
  checkers: () => import("checkers-jackaroo/checkers/bots"),
  draughts: () => import("checkers-jackaroo/draughts/bots"),
};

const jobs = {
  runJob: async (kind: Kind, job: Job): Promise<Input> => (await BOTS[kind]()).runJob(job),
  readFile,
};

export type Jobs = typeof jobs;
export type Answer = { id: number; result: unknown } | { id: number; failure: string };

onmessage = async ({ data }: MessageEvent<{ id: number; job: keyof Jobs; input: unknown[] }>) => {
  const { id, job, input } = data;
  try {
    const result: unknown = await Reflect.apply(jobs[job], undefined, input);
    postMessage({ id, result } satisfies Answer);
  } catch (error) {
    postMessage({ id, failure: String(error) } satisfies Answer);
  }
};
