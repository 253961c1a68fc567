// The page does no heavy work itself. Each kind of job has a worker, and only ending that worker can stop a solve.

import { proxy } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { SOURCE } from "#browser/lab.worker.js";
import { Thread } from "../../output/browser/thread.ts";
import type { SharedFile } from "./jobs/shared-file.ts";
import type { Jobs, LabWorker } from "./lab.worker.ts";
import { type Answer, toProblem } from "./problem.ts";

type Job = keyof Jobs;
export type ValueOf<Name extends Job> = Awaited<ReturnType<Jobs[Name]>>;

/** How many answers are cached, so that going back to a view, or undoing a change, is instant. */
const MAX_KEPT = 40;

const threads = new Map<Job, Thread<LabWorker>>();
const kept = new Map<string, Answer<unknown>>();

/** Ends a job that is under way. Its answer is then a problem, which nobody waits for. */
function cancel(job: Job): void {
  const thread = threads.get(job);
  if (thread && thread.load > 0) thread.end();
}

/** Lets a worker read a file through the page's thread, since in Safari a worker of a page on disk can read none. */
export function shareFile(file: File): SharedFile {
  return proxy((from: number, to: number) => file.slice(from, to).arrayBuffer());
}

/** Runs a job on another job's worker, which is how a simulation is told to stop. */
export async function askAt<Name extends Job>(
  place: Job,
  job: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Answer<ValueOf<Name>>> {
  try {
    const last = threads.get(place);
    const thread = last && !last.hasEnded ? last : new Thread<LabWorker>(SOURCE);
    threads.set(place, thread);
    return (await thread.call((worker) => worker.work(job, ...args))) as Answer<ValueOf<Name>>;
  } catch (error) {
    return { problem: toProblem(error) };
  }
}

export function ask<Name extends Job>(job: Name, ...args: Parameters<Jobs[Name]>): Promise<Answer<ValueOf<Name>>> {
  return askAt(job, job, ...args);
}

/**
 * Gives the answer to just this question, and never to an earlier one. A new question cancels the last.
 * @param args The job's arguments, or `undefined` to ask nothing.
 * @param identity What tells one question from another, if the arguments are too large for that.
 */
export function useAnswer<Name extends Job>(
  job: Name,
  args: Parameters<Jobs[Name]> | undefined,
  identity: unknown = args,
): Answer<ValueOf<Name>> {
  const key = args ? JSON.stringify([job, identity]) : "";
  const [last, setLast] = useState<{ key: string; answer: Answer<unknown> }>();
  useEffect(() => {
    if (!args) return;
    const known = kept.get(key);
    if (known) return setLast({ key, answer: known });
    let isWanted = true;
    void ask(job, ...args).then((answer) => {
      if (!isWanted) return;
      if (!answer.problem) kept.set(key, answer);
      for (const oldest of kept.keys()) if (kept.size > MAX_KEPT) kept.delete(oldest);
      setLast({ key, answer });
    });
    return () => {
      isWanted = false;
      cancel(job);
    };
  }, [key]);
  return (last?.key === key ? last.answer : (kept.get(key) ?? {})) as Answer<ValueOf<Name>>;
}
