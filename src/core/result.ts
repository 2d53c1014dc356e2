import type { Message } from '../i18n/messages.ts';

/** An expected failure. Programs match on `code`. The message tells a person the cause and the remedy. */
export interface Refusal extends Message {
  readonly ok: false;
  readonly code: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

/** The result of an action that returns no value. */
export type Outcome = { readonly ok: true } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: string, reason: Message): Refusal {
  return { ok: false, code, ...reasonOf(reason) };
}

/** The message alone, without the other fields of a refusal. */
export function reasonOf({ message, key, params }: Message): Message {
  return { message, ...(key && { key }), ...(params && { params }) };
}
