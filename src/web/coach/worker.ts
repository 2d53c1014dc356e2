import { loadCoach } from '../../coach/solvers.ts';
import { exposeWorker } from '../workers/expose.ts';
import { type CoachContext, JOBS, type Job } from './jobs.ts';

let context: Promise<CoachContext>;

const api = {
  /** Without `subject`, the game and the list are those of the previous call. */
  async run(job: Job, input: unknown, subject?: Omit<CoachContext, 'coach'>) {
    if (subject) context = loadCoach(subject.game, subject).then((coach) => ({ ...subject, coach }));
    return JOBS[job](await context, input as never);
  },
};

export type CoachApi = typeof api;
exposeWorker(api);
