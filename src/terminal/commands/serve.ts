// i18n-ignore-file: command help
import type { Command } from 'commander';
import { addFlags, choiceFlag, flag, numberFlag } from '../flags/flag.ts';
import type { ServeFlags } from '../serve.ts';

const DEFAULT_PORT = 7275;
const LOG_LEVELS = ['info', 'warn', 'error', 'silent'];
const upTo = (max: number) => ({ min: 1, max });

export function addServe(program: Command): void {
  addFlags(program.command('serve').description('serve the app, and rooms that phones can join'), [
    () =>
      numberFlag('--port <number>', 'the port; 0 takes any free one', { min: 0, max: 65_535 })().default(
        DEFAULT_PORT,
      ),
    flag('--lan', 'let phones and computers on this network in, from the start'),
    flag('--open', 'open the app in the default browser'),
    flag('--data <folder>', 'where rooms are kept (default: your data folder)'),
    () =>
      flag('--database <url>', 'keep rooms in PostgreSQL, which many servers can share')()
        .env('PARLOUR_DATABASE')
        .conflicts('data'),
    () =>
      flag('--public-url <url>', 'the address that players open, behind a proxy')().env('PARLOUR_PUBLIC_URL'),
    flag('--trust-proxy', "take callers' addresses from the proxy's X-Forwarded-For"),
    () => flag('--key <text>', 'ask for this key before opening a room')().env('PARLOUR_KEY'),
    numberFlag('--keep <hours>', 'delete rooms that are idle for this long (default: 24)', upTo(8760)),
    numberFlag('--max-rooms <number>', 'the most rooms at a time (default: 2000)', upTo(1_000_000)),
    numberFlag('--max-players <number>', 'the most players in a room (default: 10000)', upTo(100_000)),
    flag('--metrics', 'serve figures for Prometheus at /metrics'),
    () => choiceFlag('--log <level>', 'what to log on standard error', LOG_LEVELS)().default('warn'),
  ]).action(async (flags: ServeFlags) => (await import('../serve.ts')).serve(flags));
}
