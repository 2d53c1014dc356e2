import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { puzzleCode } from '../../src/core/puzzle-code.ts';
import { isPrintable } from '../../src/core/text.ts';
import { GAME_IDS } from '../../src/games/catalogue.ts';
import { GAMES } from '../../src/games/games.ts';
import { withPack } from '../../src/games/with-pack.ts';
import { codeFor, loadGame, openCode, startGame } from '../../src/index.ts';
import { played, throughJson, valueIn } from './playing.ts';

const refusal = (code, message) => ({ ok: false, code, message: expect.stringMatching(message) });

describe('impossible options are refused with their cause', () => {
  test.each([
    ['hangman', { lives: 0 }, /Lives.*1 to 26, not 0/],
    ['hangman', { lives: 27 }, /1 to 26, not 27/],
    ['hangman', { lives: 2.5 }, /whole number/],
    ['hangman', { lives: '6' }, /whole number.*"6"/],
    ['hangman', { word: '1234' }, /no letter to guess/],
    ['hangman', { word: ' ' }, /no letter to guess/],
    ['hangman', { word: 'a'.repeat(101) }, /at most 100 characters/],
    ['hangman', { word: 'red\u001b[31m' }, /control characters/],
    ['hangman', { word: 'owl', words: ['cow'] }, /not both/],
    ['hangman', { clue: 'Hoots' }, /Give the word too/],
    ['hangman', { words: [] }, /no words/],
    ['hangman', { words: ['owl', 7] }, /Each entry.*item 2/],
    ['hangman', { words: Array(200_001).fill('owl') }, /at most 200,000/],
    ['hangman', { words: ['1', '2'] }, /"1" has no letter/],
    ['hangman', { word: 'owl', lang: 'klingon' }, /"klingon" is not a language/],
    ['hangman', { lang: 'es' }, /starter pack is in English/],
    ['hangman', { life: 3 }, /no setting "life"/],
    ['hangman', { seed: '' }, /seed is empty/],
    ['hangman', { round: -1 }, /round/],
    ['hangman', 'walrus', /named settings/],
    ['bulls', { length: 2 }, /3 to 6, not 2/],
    ['bulls', { length: 7 }, /3 to 6, not 7/],
    ['bulls', { length: 5, symbols: '1234' }, /5 different symbols cannot be made from 4/],
    ['bulls', { symbols: '12341' }, /"1" twice/],
    ['bulls', { symbols: '1 2 3 4' }, /no space/],
    ['bulls', { symbols: '0123456789abcdefghijklmnopqrstuvwxyz!' }, /36 symbols, not 37/],
    ['bulls', { secret: '1123' }, /"repeats" setting/],
    ['bulls', { secret: '1234', length: 5 }, /5 digits, not 4/],
    ['bulls', { secret: '1230', symbols: '123456' }, /"0" is not one of 123456/],
    ['bulls', { secret: 'moon' }, /repeats a letter/],
    ['bulls', { words: ['moon', 'noon'] }, /"moon" repeats a letter/],
    ['bulls', { limit: 0 }, /limit/],
    ['ghosts', { ghosts: 6 }, /5×5 board holds at most 5 ghosts, not 6/],
    ['ghosts', { ghosts: 0 }, /number of ghosts/],
    ['ghosts', { size: 1 }, /2 to 12, not 1/],
    ['ghosts', { size: 13 }, /2 to 12, not 13/],
    ['ghosts', { at: 'A1,C1' }, /A1 and C1 share a row/],
    ['ghosts', { at: 'A1,A3' }, /A1 and A3 share a column/],
    ['ghosts', { at: 'A1,F2' }, /"F2" is off the board/],
    ['ghosts', { at: 'A1,B2', ghosts: 3 }, /2 tiles.*3 ghosts/],
    ['ghosts', { limit: 2 }, /2 flips is too few to find 3/],
    ['chess', {}, /no game "chess"/],
  ])('%s, case %#', (game, options, cause) => {
    expect(startGame(game, options)).toMatchObject({ ok: false, message: expect.stringMatching(cause) });
  });

  test.each([
    [{ pack: 'dinosaurs' }, /no pack called "dinosaurs"/],
    [{ pack: 'food', word: 'owl' }, /not both/],
    [{ level: 'fiendish' }, /easy, medium or hard/],
    [{ lang: 'sv' }, /No built-in pack/],
  ])('a pack with %j', async (options, cause) => {
    expect((await withPack('hangman', options)).message).toMatch(cause);
  });
});

describe('a puzzle code', () => {
  const session = played('hangman', { word: 'walrus', clue: 'Tusks' });
  const code = codeFor(session);

  test.each([
    code.toUpperCase(),
    ` ${code.slice(0, 20)}\r\n${code.slice(20)} `,
    `https://example.org/parlour/#/play/${code}`,
    `"${code}".`,
  ])('is found in %j', (text) => {
    expect(valueIn(openCode(text)).session.record().puzzle).toEqual(session.record().puzzle);
  });

  test('is refused when cut short anywhere, or wrong in any one character', () => {
    for (let at = 'hangman-1-'.length; at < code.length; at++) {
      const slip = code.slice(0, at) + (code[at] === 'x' ? 'y' : 'x') + code.slice(at + 1);
      for (const text of [code.slice(0, at), slip])
        expect(openCode(text)).toMatchObject(refusal('damaged', /cut short/));
    }
  });

  test.each([
    ['', 'not-a-code'],
    ['walrus', 'not-a-code'],
    [undefined, 'not-a-code'],
    [code.replace('hangman', 'bulls'), 'damaged'],
    [code.replace('hangman', 'chess'), 'unknown-game'],
    [code.replace('-1-', '-2-'), 'too-new'],
    [puzzleCode(GAMES.ghosts, { rules: 3 }), 'too-new'],
    [puzzleCode(GAMES.ghosts, { rules: 1, size: 1e6, at: 'A1' }), 'damaged'],
    [puzzleCode(GAMES.hangman, { rules: 1, word: 'ab', lives: 6, folds: [['a', 'ж']] }), 'damaged'],
    ['x'.repeat(3_000_000), 'too-long'],
  ])('case %# is refused for the right reason', (text, reason) => {
    expect(openCode(text).code).toBe(reason);
  });
});

describe('a saved game', () => {
  const record = throughJson(played('hangman', { word: 'ox' }, 'az').record());

  test.each([
    [null, 'damaged', /names no game/],
    [{ ...record, game: 'chess' }, 'unknown-game', /"chess"/],
    [{ ...record, format: 2, extra: true }, 'too-new', /newer Parlour/],
    [{ ...record, puzzle: { rules: 3 } }, 'too-new', /newer Parlour/],
    [{ ...record, format: 0 }, 'damaged', /format is unknown/],
    [{ ...record, moves: 'az' }, 'damaged', /not a list/],
    [{ ...record, moves: ['a', 'a'] }, 'damaged', /Move 2 .* already tried A/],
    [{ ...record, moves: ['o', 'x', 'a'] }, 'damaged', /Move 3 .* over/],
    [{ ...record, puzzle: { ...record.puzzle, lives: 0 } }, 'damaged', /Lives/],
    [{ ...record, puzzle: { ...record.puzzle, word: '42' } }, 'damaged', /cannot be guessed/],
    [{ ...record, meta: { daily: 'today' } }, 'damaged', /date/],
  ])('case %# is refused with its cause', (input, code, cause) => {
    expect(loadGame(input)).toMatchObject(refusal(code, cause));
  });
});

describe.each(GAME_IDS)('whatever one field of %s is changed to', (game) => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -2, max: 30 }),
    fc.constantFrom('\u001b[2J', 'ab', [[]]),
  );
  const expectGameOrReason = (result) => {
    if (result.ok) expect((result.value.session ?? result.value).view).toBeTypeOf('object');
    else expect(isPrintable(result.message), result.message).toBe(true);
  };

  test('a record loads or is refused, in printable words', () => {
    const record = throughJson(played(game, { seed: 'junk' }).record());
    const places = [
      ...Object.keys(record).map((field) => (value) => ({ ...record, [field]: value })),
      ...['seed', 'round', 'assisted', 'daily'].map((field) => (value) => ({
        ...record,
        meta: { [field]: value },
      })),
      ...GAMES[game].codeFields.map((field) => (value) => ({
        ...record,
        puzzle: { ...record.puzzle, [field]: value },
      })),
    ];
    const check = (change, value) => expectGameOrReason(loadGame(change(value)));
    fc.assert(fc.property(fc.constantFrom(...places), junk, check), { numRuns: 1000 });
  });

  test('options deal or are refused, in printable words', () => {
    const [, names] = startGame(game, { '?': 1 }).message.split('The settings are ');
    const name = fc.constantFrom('seed', 'round', ...names.split(/, | and |\./).filter(Boolean));
    const check = (field, value) => expectGameOrReason(startGame(game, { [field]: value }));
    fc.assert(fc.property(name, junk, check), { numRuns: 500 });
  });
});
