// i18n-ignore-file: command help
import type { Command } from 'commander';
import { CATALOGUE } from '../../games/catalogue.ts';
import { addFlags, flag, numberFlag, SEED_FLAG } from '../flags/flag.ts';
import { GAME_FLAGS } from '../flags/game-flags.ts';
import { DIFFICULTY_FLAG, PRESET_FLAG } from '../flags/variant-flags.ts';

const SHAPE_OPTIONS = ['length', 'symbols', 'repeats', 'size', 'ghosts'];

export function addSheet(program: Command): void {
  const sheet = program.command('sheet').description('print logic puzzles, with an answer key');
  for (const game of ['bulls', 'ghosts'] as const) {
    addFlags(sheet.command(game).description(CATALOGUE[game].title()), [
      () => flag('--out <file>', 'write FILE.pdf, or FILE.html for any script')().makeOptionMandatory(),
      numberFlag('--count <n>', 'how many puzzles, up to 60 (default: 6)'),
      DIFFICULTY_FLAG,
      ...(game === 'bulls' ? [PRESET_FLAG] : []),
      ...GAME_FLAGS[game].filter((make) => SHAPE_OPTIONS.includes(make().name())),
      flag('--paper <size>', 'a4 or letter (default: by region on a terminal, or else a4)'),
      SEED_FLAG,
    ]).action(async (flags) => (await import('../coach/sheet.ts')).printSheet(game, flags));
  }
}
