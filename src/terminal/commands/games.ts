import type { Command } from 'commander';
import { CATALOGUE, GAME_IDS } from '../../games/catalogue.ts';
import { TAGLINES } from '../../games/taglines.ts';
import { addFlags, JSON_FLAG, SEED_FLAG } from '../flags/flag.ts';
import { GAME_FLAGS } from '../flags/game-flags.ts';
import { APPEARANCE_FLAGS, COMMON_FLAGS, PLAY_FLAGS } from '../flags/play-flags.ts';
import { VARIANT_FLAGS } from '../flags/variant-flags.ts';

export function addGames(program: Command): void {
  for (const game of GAME_IDS) {
    const title = CATALOGUE[game].title();
    const tagline = TAGLINES[game]();
    const command = program.command(game).description(`${title}: ${tagline.toLowerCase()}`);
    addFlags(command, [
      ...GAME_FLAGS[game],
      ...VARIANT_FLAGS[game],
      ...(PLAY_FLAGS[game] ?? []),
      ...COMMON_FLAGS,
      SEED_FLAG,
      JSON_FLAG,
    ])
      .addHelpText('after', '\nType a move and press Enter. In the game, :help lists the commands.')
      .action(async (flags) => (await import('../play/run.ts')).runGame(game, flags));
  }
  const play = program
    .command('play')
    .description('play a puzzle that someone has shared')
    .argument('<code>', 'the code, a link that holds it, or a file that holds either');
  addFlags(play, [...APPEARANCE_FLAGS, JSON_FLAG]).action(async (code, flags) =>
    (await import('../play/run.ts')).runCode(code, flags),
  );
}
