import type { Command } from 'commander';
import { addFlags, JSON_FLAG } from '../flags/flag.ts';

export function addStats(program: Command): void {
  const command = program.command('stats').description('show your statistics for each game');
  addFlags(command, [JSON_FLAG]).action(async (flags) => (await import('../stats.ts')).showStats(flags));
}
