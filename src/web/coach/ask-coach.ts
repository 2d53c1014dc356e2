import { createWorkerClient } from '../workers/client.ts';
import type { CoachContext, Job, JobInput, JobOutput } from './jobs.ts';
import type { CoachApi } from './worker.ts';

type Subject = Omit<CoachContext, 'coach'>;

/** The solvers run in a worker, so that a long search never blocks the page. */
const worker = createWorkerClient<CoachApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
let lastSubject: Subject | undefined;

export function askCoach<Name extends Job>(
  subject: Subject,
  job: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name>> {
  // A long list is slow to copy, so it is sent only when it changes.
  const isKnown =
    worker.isRunning && subject.game === lastSubject?.game && subject.words === lastSubject.words;
  lastSubject = subject;
  return worker.call('run', job, input, isKnown ? undefined : subject) as Promise<JobOutput<Name>>;
}
