// The format 1 fixtures were saved by release 0.1.0, playing WORDS with the seed "class" and two teams.
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/games.ts';
import * as terminal from '../../src/terminal/store/save-format.ts';
import * as browser from '../../src/web/solo/save-format.ts';
import { throughJson, valueIn } from '../games/playing.ts';
import terminalSaves from '../terminal/fixtures/list-runs-1.json';
import terminalSaves2 from '../terminal/fixtures/list-runs-2.json';
import browserSaves from '../web/fixtures/list-runs-1.json';
import browserSaves2 from '../web/fixtures/list-runs-2.json';
import { Player } from './player.ts';

const WORDS = ['ant', 'bee', 'cow', 'dog', 'eel'];
const playerOf = ({ run, session }) =>
  new Player({ id: 'hangman', run, session, options: { words: WORDS }, teams: 2 });

describe("the terminal's save", () => {
  const read = (save, game = 'hangman') => valueIn(terminal.readSave(game, save));

  test.each([
    [1, terminalSaves],
    [2, terminalSaves2],
  ])('of format %i between two words goes on in the same order', (_, { betweenWords }) => {
    const player = playerOf(read(betweenWords));
    expect(player.progress).toMatchObject({ number: 3, total: 5, found: 2, missed: ['dog'] });
    expect(player.standing.points).toEqual([6, 0]);
    player.next();
    expect(player.standing).toEqual({ points: [6, 0], turn: 1 });
    expect(player.playPass()).toEqual(terminalSaves.order.slice(3));
    player.next('missed');
    expect(player.playPass()).toEqual(['dog']);
  });

  test('in a replay goes on with the words that were still to come', () => {
    const player = playerOf(read(terminalSaves.inReplay));
    expect(player.progress).toMatchObject({ number: 2, total: 3, isReplay: true });
    expect(player.standing.points).toEqual([3, 6]);
    expect(player.playPass(['ant'])).toEqual(['cow', 'ant']);
    player.next('missed');
    expect(player.playPass()).toEqual(['ant']);
  });

  test.each([
    [1, terminalSaves],
    [2, terminalSaves2],
  ])("of format %i in a hall keeps the evening's games", (_, { secondGameInHall }) => {
    const saved = read(throughJson(terminal.writeSave(read(secondGameInHall, 'bingo'))), 'bingo');
    expect(saved.driver.summary()).toEqual(['Game 1: Nobody won a full house.']);
    expect(saved.run).toMatchObject({ seed: 'club', nextRound: 2 });
  });
});

describe("the browser's save", () => {
  const read = ({ data }) =>
    valueIn(browser.readSave({ id: 'hangman', game: GAMES.hangman }, v.parse(browser.saveSchema, data)));

  test.each([
    [1, browserSaves],
    [2, browserSaves2],
  ])('of format %i goes on in the same order, and replays only the missed word', (_, { inFirstPass }) => {
    const player = playerOf(read(inFirstPass));
    expect(player.progress).toMatchObject({ number: 4, total: 5, found: 2, missed: ['dog'] });
    expect(player.standing).toEqual({ points: [3, 3], turn: 1 });
    expect(player.playPass()).toEqual(browserSaves.order.slice(3));
    player.next('missed');
    expect(player.playPass()).toEqual(['dog']);
  });

  test('of format 1 follows an edit, though it did not name the words that were found', () => {
    const player = playerOf(read(browserSaves.inFirstPass)).edit(WORDS);
    const played = player.edit(['fox', ...WORDS]).playPass();
    expect(played.toSorted()).toEqual(['ant', 'eel', 'fox']);
  });

  test('of format 1 keeps its score when the list was edited before it was opened', () => {
    const player = playerOf(read(browserSaves.inFirstPass)).edit(['fox', ...WORDS]);
    expect(player.progress).toMatchObject({ number: 4, found: 2, missed: ['dog'] });
  });

  test('in a replay goes on with the word that was still to come', () => {
    const player = playerOf(read(browserSaves.inReplay));
    expect(player.progress).toMatchObject({ number: 2, total: 3, found: 1, isReplay: true });
    expect(player.playPass(['dog'])).toEqual(['ant', 'dog']);
    player.next('missed');
    expect(player.playPass()).toEqual(['dog']);
  });

  test('of format 2 has the half-typed guess and the clue that was asked for', () => {
    expect(read(browserSaves2.inFirstPass).draft).toEqual({ guess: 'ee', clueShown: true });
  });
});
