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
