import type { Command } from 'commander';
import { addFlags, flag, numberFlag } from '../flags/flag.ts';
import type { ServeFlags } from '../serve.ts';

const USUAL_PORT = 7275;

export function addServe(program: Command): void {
  addFlags(program.command('serve').description('serve the app, and rooms that phones can join'), [
    () =>
      numberFlag('--port <number>', 'the port; 0 takes any free one', { least: 0, most: 65_535 })().default(
        USUAL_PORT,
      ),
    flag('--lan', 'let phones and computers on this network in'),
    flag('--data <folder>', 'where rooms are kept (default: your data folder)'),
  ]).action(async (flags: ServeFlags) => (await import('../serve.ts')).serve(flags));
}
