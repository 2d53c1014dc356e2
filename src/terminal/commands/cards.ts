import type { Command } from 'commander';
import type { CardsFlags } from '../cards/cards.ts';
import type { CheckFlags } from '../cards/check.ts';
import type { OddsFlags } from '../cards/odds.ts';
import type { PatternsFlags } from '../cards/patterns.ts';
import { addFlags, flag, JSON_FLAG, numberFlag, repeatedFlag, SEED_FLAG } from '../flags/flag.ts';
import { PATTERN_FLAG, SERIES_FLAGS } from '../flags/game-flags.ts';
import { LIST_FLAGS } from '../flags/list-flags.ts';

export function addCards(program: Command): void {
  addFlags(program.command('cards').description('make bingo cards, to show or to print'), [
    ...SERIES_FLAGS,
    numberFlag('--count <n>', 'how many cards or books, up to 100000 cards (default: 24)'),
    numberFlag('--games <n>', 'make books, with a card in its own colour for each of up to 30 games'),
    numberFlag(
      '--from <n>',
      "the first card's or book's number, to reprint or add to a --series (default: 1)",
    ),
    SEED_FLAG,
    JSON_FLAG,
    flag('--out <file>', 'write FILE.pdf, or FILE.html for any script'),
    numberFlag('--per-page <n>', '1 (large print), 2, 4 or 6 (default: 4, or 6 for 90 balls)'),
    flag('--paper <size>', 'a4 or letter (default: by region on a terminal, or else a4)'),
    flag('--title <text>', 'printed on each card (default: Bingo)'),
    flag('--logo <file>', 'a PNG or JPEG on each card'),
    flag('--free-text <text>', 'the words in the free square'),
    flag('--column-letters <text>', 'a letter above each column of a word card, like BINGO'),
    flag('--show <what>', 'pictures, words or both, for a list with pictures (default: both)'),
    flag('--new-page', 'start each book on a new page'),
    flag('--caller-sheet', 'add a sheet of every ball or word to tick off'),
    ...LIST_FLAGS,
  ]).action(async (flags: CardsFlags) => (await import('../cards/cards.ts')).makeCards(flags));
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('check a claim on a bingo card')
    .argument('<card...>', "the card's ID, or its number or book number with --series");
  addFlags(command, [
    repeatedFlag('--called <calls>', 'the balls or words called, in order, with commas between'),
    PATTERN_FLAG,
    flag('--series <id>', 'the ID of any card in play'),
    numberFlag('--cards <n>', 'how many cards are in play, from card 1'),
    JSON_FLAG,
    ...LIST_FLAGS,
  ]).action(async (card: string[], flags: CheckFlags) =>
    (await import('../cards/check.ts')).checkCard(card.join(' '), flags),
  );
}

export function addOdds(program: Command): void {
  addFlags(program.command('odds').description('say how long a game of bingo will run'), [
    ...SERIES_FLAGS,
    PATTERN_FLAG,
    flag('--skip-unused', 'leave out the columns that no pattern needs'),
    numberFlag('--cards <n>', 'how many cards are in play (default: 1)'),
    JSON_FLAG,
    ...LIST_FLAGS,
  ]).action(async (flags: OddsFlags) => (await import('../cards/odds.ts')).showOdds(flags));
}

export function addPatterns(program: Command): void {
  addFlags(
    program
      .command('patterns')
      .description("show bingo's winning patterns, with the names that --pattern takes"),
    [
      numberFlag('--balls <n>', '25, 30, 75, 80 or 90 (default: 75)'),
      numberFlag('--size <n>', 'the side of a word card: 3, 4 or 5'),
      JSON_FLAG,
    ],
  ).action(async (flags: PatternsFlags) => (await import('../cards/patterns.ts')).showPatterns(flags));
}
