// i18n-ignore-file: command help
import type { Command } from 'commander';
import { CATALOGUE } from '../../games/catalogue.ts';
import { addFlags, flag, JSON_FLAG, numberFlag, SEED_FLAG } from '../flags/flag.ts';
import { GAME_FLAGS } from '../flags/game-flags.ts';
import { VARIANT_FLAGS } from '../flags/variant-flags.ts';

const ARENA_FLAGS = [
  flag('--bot <command...>', 'a shell command that starts a bot, in quotes; give it again for each bot'),
  flag('--all', 'play every possible secret, up to 200,000'),
  numberFlag('--games <n>', 'play this many secrets', { min: 1, max: 200_000 }),
  numberFlag('--move-timeout <ms>', 'a bot that takes longer forfeits the game (default: 5000)', {
    min: 1,
    max: 3_600_000,
  }),
];

export function addArena(program: Command): void {
  const arena = program.command('arena').description('play bots on the same secrets, and compare them');
  for (const game of ['hangman', 'bulls', 'ghosts'] as const) {
    const command = arena.command(game).description(CATALOGUE[game].title());
    addFlags(command, [...ARENA_FLAGS, ...GAME_FLAGS[game], ...VARIANT_FLAGS[game], SEED_FLAG, JSON_FLAG])
      .addHelpText(
        'after',
        "\nA bot reads the game's --json lines, game after game, and writes a move while status is playing.",
      )
      .action(async (flags) => (await import('../arena/arena.ts')).runArena(game, flags));
  }
}
