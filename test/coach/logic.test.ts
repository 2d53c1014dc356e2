import { describe, expect, it } from 'vitest';
import { wordingFor } from '../../src/coach/variants/wording.ts';
import { bullsWording } from '../../src/games/bulls/wording.ts';
import { codeFor, loadGame, openCode, reviewGame, startGame } from '../../src/index.ts';
import { dailyLogicDeal } from '../../src/play/daily/logic.ts';
import { dealLogicSheet, logicSheetPages } from '../../src/print/logic-sheet.ts';
import { played, secretOf, valueIn } from '../games/playing.ts';
import { everyBoard, everyCode, everyTile, hintAfter, kindOf, scoreOf } from './oracles.ts';

const LEVELS = ['easy', 'medium', 'hard'];
const logic = (options = {}) => ({ variant: 'logic', seed: 'logic', ...options });

/** Each clue of a view, as a test of a secret. */
const CLUES = {
  bulls: ({ guesses }) =>
    guesses.map(
      ({ guess, bulls, cows }) =>
        (code) =>
          scoreOf(code, guess) === `${bulls} ${cows}`,
    ),
  ghosts: ({ tiles }) =>
    everyTile(tiles.length).flatMap((tile, index) => {
      const kind = tiles.flat()[index];
      return kind ? (board) => kindOf(board.split(','), tile) === kind : [];
    }),
};

describe.each([
  ['bulls', { symbols: '01234567' }, everyCode('01234567', 4)],
  ['bulls', { preset: 'mastermind' }, everyCode('RGBYOP', 4, true)],
  ['ghosts', {}, everyBoard(5, 3).map(String)],
])('a logic puzzle of %s with %j', (game, shape, secrets) => {
  const deals = (difficulty) => [0, 1, 2].map((round) => logic({ ...shape, difficulty, round }));

  it.each(LEVELS)('has one answer and no needless clue, by brute force (%s)', (difficulty) => {
    for (const options of deals(difficulty)) {
      const clues = CLUES[game](played(game, options).view);
      const broken = secrets.map((secret) => clues.filter((fits) => !fits(secret)));
      expect(secrets.filter((_, index) => broken[index].length === 0)).toEqual([secretOf(game, options)]);
      // A clue is needed if some secret breaks it alone.
      expect(new Set(broken.filter(({ length }) => length === 1).flat()).size).toBe(clues.length);
    }
  });

  it.each(LEVELS)(
    'is solved by true deductions, which suppose only when it is hard (%s)',
    async (difficulty) => {
      for (const options of deals(difficulty)) {
        const { deductions } = await hintAfter(game, options);
        const answer = secretOf(game, options);
        const marks = (kind) => new Set(deductions.flatMap((deduction) => deduction[kind]));
        const text = deductions.map((deduction) => deduction.text).join(' ');
        expect(played(game, options).view.difficulty).toBe(difficulty);
        expect([...marks('ruledOut')].filter((item) => answer.includes(item))).toEqual([]);
        expect([...marks('confirmed')].filter((item) => !answer.includes(item))).toEqual([]);
        if (game === 'ghosts') expect([...marks('confirmed')].sort().join()).toBe(answer);
        expect(text.includes('Suppose')).toBe(difficulty === 'hard');
        expect(text).not.toMatch(/undefined|[{}]| {2}| \./);
        expect(deductions[0].text).not.toContain(answer);
      }
    },
  );
});

function opened(game, puzzle, moves = []) {
  const full = { rules: 1, variant: 'logic', difficulty: 'easy', ...puzzle };
  return loadGame({ format: 1, game, puzzle: full, moves, meta: {} });
}

describe('playing a logic puzzle', () => {
  // 0145 scores nothing, 2367 has four cows, and the other two have two bulls each.
  const puzzle = { secret: '3276', clues: ['0145', '2367', '3289', '8976'] };

  it('gives a deduction in words', async () => {
    const clues = ['0145', '3201', '0176'];
    const { session } = valueIn(opened('bulls', { secret: '3276', symbols: '01234567', clues }, [':giveup']));
    expect(valueIn(await reviewGame(session)).explanation[0]).toBe(
      '0145 scores nothing, so 0, 1, 4 and 5 are out.',
    );
  });

  it('is won or lost by one guess, and a clue cannot be guessed', () => {
    const after = (guess) => valueIn(opened('bulls', puzzle, [guess])).session.status;
    expect([after('3276'), after('3267')]).toEqual(['won', 'lost']);
    expect(valueIn(opened('bulls', puzzle)).session.play('0145').code).toBe('already-tried');
  });

  it.each([
    [false, 'No symbol repeats.'],
    [true, 'Symbols may repeat.'],
  ])('says at the start whether symbols repeat: %s', (repeats, sentence) => {
    const { view } = played('bulls', logic({ repeats, symbols: '123456' }));
    expect(wordingFor('bulls', bullsWording, view).opening(view)).toContain(sentence);
  });

  it('is lost by the first flip that is no ghost', () => {
    const ghosts = secretOf('ghosts', logic()).split(',');
    const { view } = played('ghosts', logic());
    const wrong = everyTile(5).find((tile, index) => !view.tiles.flat()[index] && !ghosts.includes(tile));
    expect(view).toMatchObject({ flips: 0, found: 0, flipped: [] });
    expect(played('ghosts', logic(), ghosts).status).toBe('won');
    expect(played('ghosts', logic(), [ghosts[0], wrong]).status).toBe('lost');
  });

  it.each([
    ['bulls', { secret: '3276', clues: ['0145'] }],
    ['bulls', { secret: '3276', clues: ['3276'] }],
    ['ghosts', { size: 5, at: 'A1', clues: ['E5'] }],
    ['ghosts', { size: 2, at: 'A1', clues: ['A1', 'A2', 'B1', 'B2'] }],
  ])('refuses a saved %s puzzle with the clues of %j', (game, damaged) => {
    expect(opened(game, damaged).code).toBe('damaged');
  });

  it('takes an unknown variant for a newer one', () => {
    expect(opened('bulls', { ...puzzle, variant: 'future' }).code).toBe('too-new');
  });

  it('tells the true grade where the settings have no harder puzzle', () => {
    const session = played('ghosts', logic({ size: 2, ghosts: 1, difficulty: 'hard' }));
    expect(valueIn(openCode(codeFor(session))).session.view.difficulty).toBe('easy');
  });

  it.each([
    ['bulls', logic({ secret: '1234' })],
    ['bulls', logic({ hard: true })],
    ['bulls', { difficulty: 'hard' }],
    ['bulls', { variant: 'hard' }],
    ['ghosts', logic({ size: 9 })],
    ['hangman', logic()],
  ])('refuses %s with %j', (game, options) => {
    expect(startGame(game, options).code).toBe('bad-option');
  });
});

it('has a daily puzzle that gets harder from Monday to Sunday', () => {
  // 2026-03-09 was a Monday.
  const week = ['09', '10', '11', '12', '13', '14', '15'].map((day) =>
    valueIn(dailyLogicDeal('bulls', `2026-03-${day}`)),
  );
  expect(week.map(({ options }) => options.difficulty).join()).toBe('easy,easy,medium,medium,hard,hard,hard');
});

it('prints the answers on the last page only', () => {
  const sheet = valueIn(dealLogicSheet('bulls', {}, { seed: 'logic', count: 7 }));
  const pages = logicSheetPages(sheet, (text) => text.length / 2);
  const texts = [0, 1, 2].map((page) => pages.draw(page).flatMap(({ lines = [] }) => lines));
  const answer = secretOf('bulls', logic({ round: 6 }));
  expect(pages.count).toBe(3);
  expect(texts.map((lines) => lines.includes(`7 · ${answer}`))).toEqual([false, false, true]);
});
