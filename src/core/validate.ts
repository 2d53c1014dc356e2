import * as v from 'valibot';
import { allOf, anyOf, type Message, msg, verbatim } from '../i18n/messages.ts';
import { ok, type Result, refuse } from './result.ts';
import { isLongerThan, isPrintable, printable, quoted } from './text.ts';

/** A field's label, as the subject of a sentence. A string is an option's name, which is not translated. */
type FieldName = Message | string;

// NFC joins at most 4 code points into one, and a code point is at most 2 UTF-16 units.
const MAX_UNITS_PER_CHARACTER = 8;

/** Checks input from outside. The schema's own messages give the cause. */
export function validate<T>(schema: v.GenericSchema<unknown, T>, input: unknown, code: string): Result<T> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : refuse(code, causeOf(parsed.issues[0]));
}

/** Valibot's messages are strings, so a `Message` passes through a schema as JSON. */
export function issueText(message: Message): string {
  return JSON.stringify(message);
}

function causeOf({ message, path }: v.BaseIssue<unknown>): Message {
  // Valibot's default messages start with "Invalid", and cite the input as it came.
  const cause: Message = message.startsWith('{') ? JSON.parse(message) : verbatim(printable(message));
  const item = path?.find((step) => step.type === 'array' && step.input.length > 1);
  return item ? msg('{cause} See item {item, number}.', { cause, item: Number(item.key) + 1 }) : cause;
}

export const NOT_AN_OBJECT = msg('Expected a set of named settings.');

/** An object with these fields and no others, so that a misspelt setting is never ignored. */
export function strictFields<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, (issue) => {
    const key = issue.path?.[0]?.key;
    if (key === undefined) return issueText(NOT_AN_OBJECT);
    const name = quoted(String(key));
    return issueText(
      issue.expected === 'never'
        ? msg('There is no setting {name}. The settings are {names}.', {
            name,
            names: allOf(Object.keys(entries)),
          })
        : msg('{name} is missing.', { name }),
    );
  });
}

export function wholeNumber(field: FieldName, min: number, max: number) {
  return v.custom<number>(
    (input) => Number.isInteger(input) && Number(input) >= min && Number(input) <= max,
    ({ input }) =>
      issueText(
        msg('{field} must be a whole number from {min, number} to {max, number}, not {given}.', {
          field,
          min,
          max,
          given: cited(input),
        }),
      ),
  );
}

export function oneOf<const Choices extends readonly (string | number)[]>(
  field: FieldName,
  choices: Choices,
) {
  return v.picklist(choices, ({ input }) =>
    issueText(
      msg('{field} must be {choices}, not {given}.', { field, choices: anyOf(choices), given: cited(input) }),
    ),
  );
}

export function booleanField(field: FieldName) {
  return v.boolean(() => issueText(msg('{field} must be true or false.', { field })));
}

/** One line of users' text, trimmed and in NFC. Messages do not cite it, as it may be a secret. */
export function singleLine(field: FieldName, maxLength: number) {
  const tooLong = () =>
    issueText(msg('{field} may have at most {maxLength, number} characters.', { field, maxLength }));
  return v.pipe(
    v.string(() => issueText(msg('{field} must be text.', { field }))),
    v.trim(),
    // Normalising stacked accents takes quadratic time, so the size is checked before it too.
    v.maxLength(maxLength * MAX_UNITS_PER_CHARACTER, tooLong),
    v.normalize('NFC'),
    v.check((text) => !isLongerThan(maxLength, text), tooLong),
    v.check(isPrintable, () => issueText(msg('{field} may not hold control characters.', { field }))),
  );
}

function cited(input: unknown): Message | string {
  if (typeof input === 'number' || input === null) return String(input);
  return typeof input === 'string' ? quoted(input) : msg('a value of type {type}', { type: typeof input });
}
