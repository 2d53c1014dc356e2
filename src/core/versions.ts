import { type Message, msg } from '../i18n/messages.ts';
import { type Refusal, refuse } from './result.ts';

/** `problem` is a sentence that says what a newer Parlour made. */
export function tooNew(problem: Message): Refusal {
  return refuse('too-new', msg('{problem} Update Parlour to open it.', { problem }));
}

/** Whether `input` has a version number in `field` that is above `known`. */
export function isNewer(input: unknown, field: string, known: number): boolean {
  const version = (input as Readonly<Record<string, unknown>> | null | undefined)?.[field];
  return typeof version === 'number' && version > known;
}
