/** An expected failure. Programs match on `code`; `message` tells a person the cause and the remedy. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

/** The result of an action that gives nothing back. */
export type Outcome = { readonly ok: true } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: string, message: string): Refusal {
  return { ok: false, code, message };
}
