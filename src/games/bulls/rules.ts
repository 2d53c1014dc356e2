import { readCommand, unknownCommand } from '../../core/command.ts';
import type { Game } from '../../core/game.ts';
import { ok, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { characters } from '../../words/alphabet.ts';
import type { VariantView } from '../variants.ts';
import { type CodeRules, readCode } from './code.ts';
import { type BullsOptions, type BullsPuzzle, codeRules, deal, parseOptions, parsePuzzle } from './puzzle.ts';
import { type Score, score } from './score.ts';

export interface BullsGuess extends Score {
  readonly guess: string;
}

export interface BullsView extends CodeRules, VariantView {
  readonly guesses: readonly BullsGuess[];
  /** The most guesses allowed, or null for no limit. */
  readonly limit: number | null;
  readonly clue: string | null;
  /** In a logic puzzle: how many of the first `guesses` are its clues. */
  readonly given?: number;
  /** Set in hard mode. */
  readonly hard?: true;
}

export interface BullsState {
  readonly puzzle: BullsPuzzle;
  readonly rules: CodeRules;
  readonly guesses: readonly BullsGuess[];
}

export const bulls: Game<BullsOptions, BullsView, never, BullsPuzzle, BullsState> = {
  id: 'bulls',
  rules: 1,
  codeFields: [
    'rules',
    'secret',
    'symbols',
    'repeats',
    'limit',
    'lang',
    'word',
    'clue',
    'strict',
    'picture',
    'sound',
  ],
  parseOptions,
  deal,
  parsePuzzle,
  start: (puzzle) => ({ puzzle, rules: codeRules(puzzle), guesses: [] }),

  play(state, move) {
    const command = readCommand(move);
    if (command) return unknownCommand(command);
    const code = readCode(move, state.rules);
    if (!code.ok) return code;
    const guess = code.value.join('');
    if (state.guesses.some((tried) => tried.guess === guess)) {
      return refuse('already-tried', msg('You have already tried {guess}.', { guess }));
    }
    const scored = { guess, ...score(characters(state.puzzle.secret), code.value) };
    return ok({ state: { ...state, guesses: [...state.guesses, scored] }, move: guess });
  },

  status({ puzzle, rules, guesses }) {
    if (guesses.at(-1)?.bulls === rules.length) return 'won';
    return guesses.length === puzzle.limit ? 'lost' : 'playing';
  },

  view: ({ puzzle, rules, guesses }) => ({
    guesses: guesses.map((guess) => ({ ...guess })),
    length: rules.length,
    symbols: [...rules.symbols],
    repeats: rules.repeats,
    limit: puzzle.limit ?? null,
    clue: puzzle.clue ?? null,
    lang: rules.lang,
    strict: rules.strict,
  }),

  answer: (puzzle) => puzzle.word ?? puzzle.secret,
  cost: (view) => view.guesses.length - (view.given ?? 0),
};
