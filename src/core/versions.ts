import * as v from 'valibot';
import { type Refusal, refuse } from './result.ts';

export function tooNew(what: string): Refusal {
  return refuse('too-new', `${what} was made by a newer Parlour. Update Parlour to open it.`);
}

/** Whether `input` has a version number in `field` that is above `known`. */
export function isNewer(input: unknown, field: string, known: number): boolean {
  const version = v.is(v.record(v.string(), v.unknown()), input) ? input[field] : undefined;
  return typeof version === 'number' && version > known;
}
