import * as v from 'valibot';
import { MAX_DAYS } from '../../../rooms/protocol.ts';
import type { WordSource } from '../../lists/word-source.ts';
import {
  callBySchema,
  displaySchema,
  type RoomForm,
  withGame,
  withGameSettings,
  withWords,
} from './room-form.ts';

const MAX_TITLE_LENGTH = 200;

/** The form for an address with words. With `mode=paced`, it comes from the homework form with its settings. */
export function formOfLink(last: RoomForm, words: WordSource, query: URLSearchParams): RoomForm {
  const form = withWords(last, words);
  if (query.get('mode') !== 'paced') return form;
  const number = (name: string) => Math.floor(Number(query.get(name))) || undefined;
  const game = (['bulls', 'bingo'] as const).find((id) => id === query.get('game')) ?? 'hangman';
  const options = { hangman: { lives: number('lives') }, bulls: { limit: number('limit') }, bingo: {} }[game];
  const display = v.safeParse(displaySchema, {
    picture: query.get('picture') ?? undefined,
    clue: query.get('clue') ?? undefined,
    listen: query.has('listen'),
    early: query.has('early'),
  });
  const days = number('days');
  return {
    ...withGameSettings(withGame(form, game), { options, words }),
    mode: 'paced',
    rounds: number('rounds'),
    callBy: game === 'bingo' ? v.parse(v.fallback(callBySchema, 'clue'), query.get('call')) : undefined,
    hints: query.has('hints'),
    teams: undefined,
    minutes: undefined,
    days: days && Math.min(Math.max(days, 1), MAX_DAYS),
    display: display.success ? display.output : undefined,
    title: query.get('title')?.slice(0, MAX_TITLE_LENGTH) || undefined,
    classId: query.get('class') || undefined,
  };
}
