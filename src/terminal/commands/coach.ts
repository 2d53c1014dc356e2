import type { Command } from 'commander';
import { CATALOGUE } from '../../games/catalogue.ts';
import { DETAIL_FIELDS } from '../../words/entry.ts';
import { addFlags, type Flag, flag, JSON_FLAG, numberFlag, SEED_FLAG } from '../flags/flag.ts';
import { GAME_FLAGS } from '../flags/game-flags.ts';
import { VARIANT_FLAGS } from '../flags/variant-flags.ts';

const ALL_FLAG = flag('--all', 'play every possible secret, up to 200,000, and sum up');
const LENGTH_FLAG = numberFlag('--length <n>', 'how many letters your word has (default: you are asked)');
const NOT_WHEN_GUESSING = ['word', ...DETAIL_FIELDS, 'secret', 'limit'];

export function addSolve(program: Command): void {
  const solve = program.command('solve').description("print the coach's play against one secret, or all");
  for (const game of ['hangman', 'bulls', 'ghosts'] as const) {
    const command = solve.command(game).description(CATALOGUE[game].title());
    addFlags(command, [ALL_FLAG, ...GAME_FLAGS[game], ...VARIANT_FLAGS[game], SEED_FLAG, JSON_FLAG]).action(
      async (flags) => (await import('../coach/solve.ts')).solve(game, flags),
    );
  }
}

export function addGuess(program: Command): void {
  const guess = program
    .command('guess')
    .description('think of a word or a code, and the computer guesses it');
  const add = (game: 'hangman' | 'bulls', description: string, more: readonly Flag[]) => {
    const flags = GAME_FLAGS[game].filter((make) => !NOT_WHEN_GUESSING.includes(make().name()));
    addFlags(guess.command(game).description(description), [...more, ...flags]).action(async (given) =>
      (await import('../coach/guess.ts')).guess(game, given),
    );
  };
  add('hangman', 'a word or phrase, letter by letter', [LENGTH_FLAG]);
  add('bulls', 'a code, or with --lang, --pack or --words a word', []);
}
