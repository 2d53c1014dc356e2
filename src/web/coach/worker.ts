import { loadCoach } from '../../coach/solvers.ts';
import { type Desk, JOBS, type Request, type Response } from './jobs.ts';

let current: Promise<Desk>;

addEventListener('message', async ({ data: { number, job, input, desk } }: MessageEvent<Request>) => {
  if (desk) current = loadCoach(desk.game, desk).then((coach) => ({ ...desk, coach }));
  const respond = (response: Response) => postMessage(response);
  try {
    respond({ number, output: await JOBS[job](await current, input as never) });
  } catch (error) {
    respond({ number, error: String(error) });
  }
});
