import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { type Ball, ballLetter } from './format.ts';
import type { Series } from './series.ts';

type Pool = Pick<Series, 'format' | 'entries'>;

export function allBalls({ format, entries }: Pool): Ball[] {
  return Array.from({ length: format.balls }, (_, index) => entries[index]?.word ?? index + 1);
}

/** Reads a ball as a caller types it: `17`, `I 17`, or a word of the list in any case. */
export function readBall({ format, entries }: Pool, text: string): Result<Ball> {
  if (format.kind === 'words') {
    const typed = text.trim().normalize('NFC').toLowerCase();
    const entry = entries.find(({ word }) => word.toLowerCase() === typed);
    return entry ? ok(entry.word) : refuse('not-a-ball', `${quoted(text)} is not in the list of words.`);
  }
  const [, letter, digits] = /^([a-z]?)[ -]?([0-9]+)$/i.exec(text.trim().replace(/^-/, '?')) ?? [];
  const ball = Number(digits);
  if (!(ball >= 1 && ball <= format.balls) || (letter && letter.toUpperCase() !== ballLetter(format, ball))) {
    return refuse('not-a-ball', `${quoted(text)} is not a ball. The balls are 1 to ${format.balls}.`);
  }
  return ok(ball);
}

/** Reads calls in order. Commas part them, and so do spaces between numbers. A word may hold commas itself. */
export function readCalls(pool: Pool, text: string): Result<Ball[]> {
  const pieces = text.split(pool.format.kind === 'words' ? /[,\n]/ : /[,\n]|(?<=[0-9])\s/);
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
    if (called.has(ball.value)) return refuse('already-tried', `${ball.value} is among the calls twice.`);
    called.add(ball.value);
  }
  return ok([...called]);
}
