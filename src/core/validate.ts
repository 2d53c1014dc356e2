import * as v from 'valibot';
import { ok, type Result, refuse } from './result.ts';
import { formatNumber, isLongerThan, isPrintable, listed, printable, quoted } from './text.ts';

/** Checks input from outside. The schemas' own messages name the cause. */
export function validate<T>(schema: v.GenericSchema<unknown, T>, input: unknown, code: string): Result<T> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : refuse(code, causeOf(parsed.issues[0]));
}

function causeOf({ message, path }: v.BaseIssue<unknown>): string {
  const item = path?.find((step) => step.type === 'array' && step.input.length > 1);
  // A schema with no message of its own cites the input as it came.
  return printable(item ? `${message} See item ${formatNumber(Number(item.key) + 1)}.` : message);
}

/** An object with these fields and no others, so that a misspelt setting is never ignored. */
export function strictFields<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, (issue) => {
    const key = issue.path?.[0]?.key;
    if (key === undefined) return 'Expected a set of named settings.';
    return issue.expected === 'never'
      ? `There is no setting ${quoted(String(key))}. The settings are ${listed(Object.keys(entries))}.`
      : `${quoted(String(key))} is missing.`;
  });
}

export function wholeNumber(name: string, least: number, most: number) {
  return v.custom<number>(
    (input) => Number.isInteger(input) && Number(input) >= least && Number(input) <= most,
    (issue) =>
      `${name} must be a whole number from ${formatNumber(least)} to ${formatNumber(most)}, not ${cited(issue.input)}.`,
  );
}

export function oneOf<const Choices extends readonly (string | number)[]>(name: string, choices: Choices) {
  return v.picklist(
    choices,
    (issue) => `${name} must be ${listed(choices, 'or')}, not ${cited(issue.input)}.`,
  );
}

export function booleanField(name: string) {
  return v.boolean(`${name} must be true or false.`);
}

/** One line of users' text, trimmed and in NFC. Messages do not cite it, as it may be a secret. */
export function singleLine(name: string, longest: number) {
  return v.pipe(
    v.string(`${name} must be text.`),
    v.trim(),
    v.normalize('NFC'),
    v.check(
      (text) => !isLongerThan(longest, text),
      `${name} may have at most ${formatNumber(longest)} characters.`,
    ),
    v.check(isPrintable, `${name} may not hold control characters.`),
  );
}

function cited(input: unknown): string {
  if (typeof input === 'number') return String(input);
  return typeof input === 'string'
    ? quoted(input)
    : input === null
      ? 'null'
      : `a value of type ${typeof input}`;
}
