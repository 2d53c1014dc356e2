#!/usr/bin/env node
// i18n-ignore-file: command help stays in English.
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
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
  .showHelpAfterError('Add --help to see what the command takes.')
  .configureOutput({
    outputError: (message) => printMessage(message.replace(/^error:/, 'parlour:').trimEnd()),
  })
  .exitOverride();
for (const add of COMMANDS) add(program);

exitOnFailure();
// As the program's own action, the menu would stop commander from suggesting what a mistyped command meant.
const hasArguments = process.argv.length > 2;
const running = hasArguments ? program.parseAsync() : import('./menu.ts').then(({ runMenu }) => runMenu());
running.catch(reportFailure);
