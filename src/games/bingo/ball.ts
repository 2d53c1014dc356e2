import { asciiDigits } from '../../core/digits.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { msg } from '../../i18n/messages.ts';
import { type Ball, ballLetter } from './format.ts';
import type { Series } from './series.ts';

type Pool = Pick<Series, 'format' | 'entries'>;

/** Reads a ball as a caller types it: `17`, `I 17`, or a word of the list in any case. */
export function readBall({ format, entries }: Pool, text: string): Result<Ball> {
  if (format.kind === 'words') {
    const typed = text.trim().normalize('NFC').toLowerCase();
    const entry = entries.find(({ word }) => word.toLowerCase() === typed);
    return entry
      ? ok(entry.word)
      : refuse('not-a-ball', msg('{text} is not in the list of words.', { text: quoted(text) }));
  }
  const [, letter, digits] =
    /^([a-z]?)[ -]?([0-9]+)$/i.exec(asciiDigits(text).trim().replace(/^-/, '?')) ?? [];
  const ball = Number(digits);
  if (!(ball >= 1 && ball <= format.balls) || (letter && letter.toUpperCase() !== ballLetter(format, ball))) {
    return refuse(
      'not-a-ball',
      msg('{text} is not a ball. The balls are 1 to {last}.', { text: quoted(text), last: format.balls }),
    );
  }
  return ok(ball);
}

/** Reads calls in order. Commas separate them, and so do spaces after numbers. A word may contain commas. */
export function readCalls(pool: Pool, text: string): Result<Ball[]> {
  const pieces = (
    pool.format.kind === 'words' ? text : asciiDigits(text).replace(/([0-9])\s|،/g, '$1,')
  ).split(/[,\n]/);
  const longest = pool.entries.reduce((most, { word }) => Math.max(most, word.split(',').length), 1);
  const called = new Set<Ball>();
  while (pieces.length > 0) {
    const spell = (count: number) => pieces.slice(0, count).join(',');
    let taken = longest;
    while (taken > 1 && !readBall(pool, spell(taken)).ok) taken--;
    const typed = pieces.splice(0, taken).join(',').trim();
    if (typed === '') continue;
    const ball = readBall(pool, typed);
    if (!ball.ok) return ball;
    if (called.has(ball.value))
      return refuse('already-tried', msg('{ball} is among the calls twice.', { ball: ball.value }));
    called.add(ball.value);
  }
  return ok([...called]);
}
