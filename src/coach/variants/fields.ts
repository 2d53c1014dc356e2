import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { issueText, NOT_AN_OBJECT, oneOf, validate, wholeNumber } from '../../core/validate.ts';
import { DIFFICULTIES } from '../../games/variants.ts';
import { msg } from '../../i18n/messages.ts';

// A variant's options and puzzles are the plain game's, with some fields more and some fewer.

export const difficultySchema = oneOf(msg('The difficulty'), DIFFICULTIES);

/** A list this long keeps a saved game, a puzzle code and a reply small. */
export const MAX_ADVERSARY_WORDS = 500;
export const TIEBREAKS = 1000;

export const adversaryFields = {
  variant: v.literal('adversary'),
  /** The version of the rule that chooses replies. */
  strategy: oneOf(msg('The version of its rules'), [1]),
  tiebreak: wholeNumber('tiebreak', 0, TIEBREAKS - 1),
};

/** What a variant with a state of its own still takes from the plain game. */
export function identityOf<View>({ id, rules, codeFields, cost }: Game<unknown, View>) {
  return { id, rules, codeFields, cost };
}

export function textList(maxLength: number) {
  const garbled = issueText(msg('Its list is garbled.'));
  return v.pipe(v.array(v.string(garbled), garbled), v.nonEmpty(garbled), v.maxLength(maxLength, garbled));
}

export type FieldsOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** Checks the `own` fields, and gives the others unchecked, for the plain game to read. */
export function splitFields<const Entries extends v.ObjectEntries>(
  own: Entries,
  input: unknown,
  code: string,
): Result<{ own: FieldsOf<Entries>; rest: Record<string, unknown> }> {
  const parsed = validate(v.object(own, issueText(NOT_AN_OBJECT)), input, code);
  if (!parsed.ok) return parsed;
  const rest = Object.entries(input as object).filter(([name]) => !Object.hasOwn(own, name));
  return ok({ own: parsed.value, rest: Object.fromEntries(rest) as Record<string, unknown> });
}

/** Reads a variant's options. Those of the plain game that are `barred` make no sense in it. */
export function parseVariantOptions<const Entries extends v.ObjectEntries, Plain>(
  input: unknown,
  own: Entries,
  barred: readonly string[],
  parsePlain: (input: unknown) => Result<Plain>,
): Result<Plain & FieldsOf<Entries>> {
  const fields = splitFields(own, input, 'bad-option');
  if (!fields.ok) return fields;
  const { rest } = fields.value;
  const name = barred.find((option) => rest[option] !== undefined && rest[option] !== false);
  if (name) {
    const setting = quoted(name);
    return refuse(
      'bad-option',
      msg('The setting {setting} does not apply to this way of playing. Leave it out.', { setting }),
    );
  }
  const plain = parsePlain(
    Object.fromEntries(Object.entries(rest).filter(([option]) => !barred.includes(option))),
  );
  return plain.ok ? ok({ ...plain.value, ...fields.value.own }) : plain;
}
