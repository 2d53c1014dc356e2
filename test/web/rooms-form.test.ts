import { expect, onTestFinished, test, vi } from 'vitest';
import { activate } from '../../src/i18n/locale.ts';
import {
  blankSecret,
  lastForm,
  puzzleSetup,
  withGame,
  withGameSettings,
  withWords,
} from '../../src/web/rooms/host/room-form.ts';

vi.hoisted(() => {
  vi.stubGlobal('location', { hash: '' });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('localStorage', { getItem: () => null });
});

const blank = lastForm.get();
const withList = withWords(blank, { list: 'week' });

test('a pack is played for five rounds, and an own list for as many as it has words', () => {
  expect(withWords(blank, { pack: 'animals' }).rounds).toBe(5);
  expect(withList.rounds).toBeUndefined();
});

test('a typed number of rounds outlasts other settings, but not a change of list', () => {
  const typed = { ...withList, rounds: 8 };
  expect(withGameSettings(typed, { options: { lives: 3 }, words: { list: 'week' } }).rounds).toBe(8);
  expect(withGameSettings(typed, { options: {}, words: { list: 'next' } }).rounds).toBeUndefined();
  expect(withGameSettings(typed, { options: {}, words: { pack: 'food' } }).rounds).toBe(5);
  expect(withGame({ ...blank, rounds: 8 }, 'ghosts').rounds).toBe(8);
});

test("another game's rounds do not come back to the list", () => {
  const ghosts = withGame(withList, 'ghosts');
  expect(ghosts.rounds).toBe(5);
  expect(withGame(ghosts, 'hangman').rounds).toBeUndefined();
});

test("an own word starts in the interface's language, and a code has none", () => {
  activate('ar', {});
  onTestFinished(() => activate('en', {}));
  expect(blankSecret(blank)).toEqual({ lang: 'ar' });
  expect(blankSecret(withGame(blank, 'bulls'))).toEqual({});
});

test('an own secret lasts one round, and takes none of the hidden settings', async () => {
  const form = { ...withGameSettings(blank, { options: { lives: 2 } }), hasOwnSecret: true };
  expect((await puzzleSetup(form, { word: 'cat' })).value).toEqual({
    game: 'hangman',
    mode: 'race',
    rounds: 1,
    options: { word: 'cat' },
  });
});
