import type { Turn } from '../../coach/guessing.ts';
import type { Answer } from '../../coach/reverse-game.ts';
import type { Result } from '../../core/result.ts';
import { loadWords } from '../lists/word-source.ts';
import { askCoach } from './ask-coach.ts';
import type { GuessSetup } from './saved-guessing.ts';

const lists = new WeakMap<GuessSetup, { words: string[]; lang: string }>();

export async function askTurn(setup: GuessSetup, answers: readonly Answer[]): Promise<Result<Turn<object>>> {
  const { game, words: source, ...rules } = setup;
  if (source && !lists.has(setup)) {
    const list = await loadWords(source);
    if (!list.ok) return list;
    lists.set(setup, { words: list.value.words.map(({ word }) => word), lang: list.value.lang });
  }
  const { words, lang = rules.lang } = lists.get(setup) ?? {};
  return askCoach({ game, words }, 'guess', { options: { ...rules, lang }, answers });
}
