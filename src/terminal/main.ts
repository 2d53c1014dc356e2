#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
// i18n-ignore-file: command help stays in English.
import { LOCALES } from '../i18n/supported-locales.ts';
import { addArena } from './commands/arena.ts';
import { addCards, addCheck, addOdds, addPatterns } from './commands/cards.ts';
import { addGuess, addSolve } from './commands/coach.ts';
import { addGames } from './commands/games.ts';
import { addJoin } from './commands/join.ts';
import { addPacks } from './commands/packs.ts';
import { addServe } from './commands/serve.ts';
import { addSheet } from './commands/sheet.ts';
import { addStats } from './commands/stats.ts';
import { addWords } from './commands/words.ts';
import { exitOnFailure, reportFailure } from './failure.ts';
import { chooseLocale } from './locale.ts';
import { printMessage } from './output.ts';

// A command's file only declares its flags. Its action imports the rest, so that every command starts fast.
const COMMANDS: readonly ((program: Command) => void)[] = [
  addGames,
  addGuess,
  addSolve,
  addArena,
  addSheet,
  addStats,
  addCards,
  addCheck,
  addOdds,
  addPatterns,
  addWords,
  addPacks,
  addServe,
  addJoin,
];

const program = new Command('parlour')
  .description('Hangman, Bulls and Cows, Ghost Hunt and Bingo. With no command, a menu.')
  .version(manifest.version)
  .option(
    '--locale <code>',
    `the interface's language: ${LOCALES.join(', ')} (default: the system's, or en in a pipe)`,
  )
  .configureHelp({ showGlobalOptions: true })
  .hook('preAction', (root, command) => chooseLocale(root.opts().locale, command.opts()))
  .showHelpAfterError('Add --help to see what the command takes.')
  .configureOutput({
    outputError: (message) => printMessage(message.replace(/^error:/, 'parlour:').trimEnd()),
  })
  .exitOverride();
for (const add of COMMANDS) add(program);

async function run(args: string[]): Promise<void> {
  // As the program's own action, the menu would stop commander from suggesting what a mistyped command meant.
  if (/^(--locale[= ][^\s-]\S*)?$/.test(args.join(' '))) {
    program.parseOptions(args);
    chooseLocale(program.opts().locale);
    await (await import('./menu.ts')).runMenu();
  } else await program.parseAsync();
}

exitOnFailure();
run(process.argv.slice(2)).catch(reportFailure);
