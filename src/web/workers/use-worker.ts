import { useEffect, useState } from 'preact/hooks';
import { createWorkerClient } from './client.ts';
import type { WorkerApi } from './expose.ts';

/** Long enough to skip the keystrokes of someone who is typing. */
const DEBOUNCE_MS = 150;

export interface WorkerProgress<Output> {
  /** While `busy`, this is the result for an earlier input. */
  readonly output?: Output | undefined;
  readonly failed?: boolean | undefined;
  readonly busy: boolean;
}

/**
 * Makes a hook that calls a worker's function whenever `input` changes, and cancels the call that it
 * replaces. Inputs are compared by identity, and an undefined one makes no call.
 */
export function createWorkerHook<Api extends WorkerApi>(start: () => Worker) {
  const idle: ReturnType<typeof createWorkerClient<Api>>[] = [];

  return function useWorker<Name extends keyof Api & string>(
    name: Name,
    input: Parameters<Api[Name]>[0] | undefined,
  ): WorkerProgress<Awaited<ReturnType<Api[Name]>>> {
    type Finished = { input?: unknown; output?: Awaited<ReturnType<Api[Name]>>; failed?: boolean };
    const [finished, setFinished] = useState<Finished>({});
    useEffect(() => {
      if (input === undefined) return setFinished({});
      let working: (typeof idle)[number] | undefined;
      let isWanted = true;
      const timer = setTimeout(async () => {
        const client = idle.pop() ?? createWorkerClient<Api>(start);
        working = client;
        try {
          const output = await client.call(name, ...([input] as Parameters<Api[Name]>));
          if (isWanted) setFinished({ input, output });
        } catch (error) {
          if (!isWanted) return;
          console.error(error);
          setFinished({ input, failed: true });
        }
        working = undefined;
        idle.push(client);
      }, DEBOUNCE_MS);
      return () => {
        isWanted = false;
        clearTimeout(timer);
        working?.stop();
      };
    }, [name, input]);
    return input === undefined
      ? { busy: false }
      : { output: finished.output, failed: finished.failed, busy: finished.input !== input };
  };
}
