import type { Command } from 'commander';
import { addFlags, flag, numberFlag } from '../flags/flag.ts';
import type { JoinFlags } from '../join/join.ts';

export function addJoin(program: Command): void {
  const command = program
    .command('join')
    .description("play in someone's room")
    .argument('<url>', "the room's link, or the server's address")
    .argument('[code]', "the room's code, if the link does not hold it");
  addFlags(command, [
    flag('--name <text>', 'the name to play under (default: your last in this room, or you are asked)'),
    flag(
      '--seat-code <digits>',
      'take your seat from another device (:seat there shows the code, or ask the host)',
    ),
    numberFlag('--cards <number>', 'how many bingo cards to ask for', { min: 1, max: 6 }),
    flag('--json', "play for a program: a game's JSON lines go out, and moves come in"),
  ]).action(async (url: string, code: string | undefined, flags: JoinFlags) =>
    (await import('../join/join.ts')).join(url, code, flags),
  );
}
