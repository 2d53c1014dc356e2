import { useEffect, useState } from 'preact/hooks';
import type { Jobs } from './list-worker.ts';

type Input<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];

interface Progress<Job extends keyof Jobs> {
  /** While `busy`, it is the answer to an earlier input. */
  readonly output?: Awaited<ReturnType<Jobs[Job]>> | undefined;
  readonly failed?: boolean | undefined;
  readonly busy: boolean;
}

/** Long enough to skip the keystrokes of someone who is typing. */
const PAUSE_MS = 120;
const idle: Worker[] = [];

/** Runs a job of the list worker whenever `input` changes, and stops the run that it replaces. */
export function useJob<Job extends keyof Jobs>(job: Job, input: Input<Job> | undefined): Progress<Job> {
  const [done, setDone] = useState<Omit<Progress<Job>, 'busy'> & { input?: Input<Job> }>({});
  useEffect(() => {
    if (input === undefined) return setDone({});
    let working: Worker | undefined;
    const timer = setTimeout(() => {
      const worker =
        idle.pop() ?? new Worker(new URL('./list-worker.ts', import.meta.url), { type: 'module' });
      working = worker;
      worker.onerror = () => setDone({ input, failed: true });
      worker.onmessage = ({ data: { output, error } }) => {
        if (error) {
          console.error(error);
          return setDone({ input, failed: true });
        }
        working = undefined;
        idle.push(worker);
        setDone({ input, output });
      };
      worker.postMessage({ job, input });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      working?.terminate();
    };
  }, [job, input]);
  return input === undefined
    ? { busy: false }
    : { output: done.output, failed: done.failed, busy: done.input !== input };
}
