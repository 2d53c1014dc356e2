import type { Desk, Input, Job, Output, Request, Response } from './jobs.ts';

type Subject = Omit<Desk, 'coach'>;

/** The solvers run in a worker, so that a long think never stalls the page. */
class Line {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #waiting = new Map<number, { resolve(output: unknown): void; reject(error: Error): void }>();
  #subject: Subject | undefined;
  #asked = 0;
  broken = false;

  constructor() {
    this.#worker.onerror = () => this.#fail('The coach did not load');
    this.#worker.onmessage = ({ data }: MessageEvent<Response>) => {
      if ('error' in data) return this.#fail(data.error);
      this.#waiting.get(data.number)?.resolve(data.output);
      this.#waiting.delete(data.number);
    };
  }

  ask(subject: Subject, job: Job, input: unknown): Promise<unknown> {
    const isNew = subject.game !== this.#subject?.game || subject.words !== this.#subject.words;
    this.#subject = subject;
    const request: Request = { number: this.#asked++, job, input, ...(isNew && { desk: subject }) };
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.set(request.number, { resolve, reject }));
  }

  // A worker never retries an import that failed, so the next question gets a new one.
  #fail(cause: string): void {
    this.broken = true;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(new Error(cause));
  }
}

let line: Line | undefined;

export function askCoach<Name extends Job>(
  subject: Subject,
  job: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  if (!line || line.broken) line = new Line();
  return line.ask(subject, job, input) as Promise<Output<Name>>;
}
