import * as v from 'valibot';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { singleLine, validate } from '../../../core/validate.ts';
import { type DrawnPattern, joinDrawing, PLACEMENTS } from '../../../games/bingo/drawn-pattern.ts';
import type { Format } from '../../../games/bingo/format.ts';
import { readPattern } from '../../../games/bingo/patterns.ts';
import { msg } from '../../../i18n/messages.ts';
import { stored } from '../../storage/stored.ts';
import type { StoredList } from '../../storage/stored-list.ts';

const MAX_OWN_PATTERNS = 200;
const MAX_NAME_LENGTH = 40;

export const OWN_PATTERNS: StoredList<DrawnPattern> = {
  name: 'bingo-patterns',
  title: msg('Your bingo patterns'),
  format: 1,
  schema: v.array(v.object({ name: v.string(), drawing: v.string(), placement: v.picklist(PLACEMENTS) })),
  fallback: [],
  isSame,
};

/** The patterns that the user has drawn and saved, latest first. */
export const ownPatterns = stored(OWN_PATTERNS);

/** Gives the saved pattern's text. */
export function savePattern(format: Format, pattern: DrawnPattern): Result<string> {
  const name = validate(
    singleLine(msg('The name of a pattern'), MAX_NAME_LENGTH),
    pattern.name,
    'bad-pattern',
  );
  if (!name.ok) return name;
  if (name.value === '') return refuse('bad-pattern', msg('Give the pattern a name.'));
  const named = { ...pattern, name: name.value };
  const read = readPattern(format, joinDrawing(named));
  if (!read.ok) return read;
  const saved = ownPatterns.get();
  if (saved.some((other) => isSame(other, named))) {
    return refuse('name-taken', msg('You already have a pattern of that name. Choose another name.'));
  }
  if (saved.length >= MAX_OWN_PATTERNS) {
    return refuse(
      'too-many',
      msg('You can save {max, number} patterns. Delete one in the gallery first.', { max: MAX_OWN_PATTERNS }),
    );
  }
  ownPatterns.set([named, ...saved]);
  return ok(read.value.text);
}

export function deletePattern(pattern: DrawnPattern): void {
  ownPatterns.update((saved) => saved.filter((other) => !isSame(other, pattern)));
}

/** One name may have a drawing for each size of card. */
function isSame(a: DrawnPattern, b: DrawnPattern): boolean {
  return a.name === b.name && a.drawing.length === b.drawing.length;
}
