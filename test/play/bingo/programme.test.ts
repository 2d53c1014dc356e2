import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { Evening } from '../../../src/play/bingo/evening.ts';
import {
  anotherGame,
  booksStillFit,
  copyProgramme,
  moveItem,
  openGame,
  withCards,
} from '../../../src/play/bingo/programme/editing.ts';
import { expectedCalls } from '../../../src/play/bingo/programme/expected-calls.ts';
import { programmeToFile, readProgrammeFile } from '../../../src/play/bingo/programme/file.ts';
import { checkProgramme, gamesOf } from '../../../src/play/bingo/programme/programme.ts';
import { createProgramme, READY_PROGRAMMES } from '../../../src/play/bingo/programme/ready.ts';
import { stageOf } from '../../../src/play/bingo/programme/schedule.ts';
import { timetableOf } from '../../../src/play/bingo/programme/timetable.ts';
import { gamesSoFar } from '../../../src/play/bingo/progress.ts';
import { recordToCsv } from '../../../src/play/bingo/record-csv.ts';
import { savedEveningSchema } from '../../../src/play/bingo/saved-evening.ts';
import { givePrize } from '../../../src/play/bingo/table.ts';
import { play, value } from '../../games/bingo/playing.ts';
import saved from '../../web/fixtures/bingo-evening-3.json' with { type: 'json' };
import inInterval from '../../web/fixtures/bingo-evening-4.json' with { type: 'json' };
import file from '../../web/fixtures/programme-1.json' with { type: 'json' };

// 40 books: a blue 90-ball game, an interval of 10 minutes, and a green 75-ball game.
const PROGRAMME = value(readProgrammeFile(JSON.stringify(file))).programme;
const [BLUE, GREEN] = gamesOf(PROGRAMME);
const topRow = (game, book) => openGame(game).card(book).cells[0].filter(Boolean);
const load = (data) => value(Evening.load(v.parse(savedEveningSchema, JSON.parse(JSON.stringify(data)))));
const withGreen = (change) => ({ ...PROGRAMME, items: PROGRAMME.items.with(2, { ...GREEN, ...change }) });
const stage = ({ progress }) => stageOf(progress.schedule);

function inFirstGame() {
  const evening = value(Evening.ofProgramme(PROGRAMME));
  evening.nextItem(0);
  return evening;
}

describe('a programme', () => {
  it.each(READY_PROGRAMMES)('that is ready can be played, on other cards in each game', async (ready) => {
    const games = gamesOf(value(checkProgramme(value(await createProgramme(ready)))));
    expect(games.length).toBeGreaterThanOrEqual(3);
    expect(new Set(games.map(({ series }) => series)).size).toBe(games.length);
    expect(new Set(games.map(({ colour }) => colour)).size).toBe(games.length);
  });

  it('comes back from its file unchanged', () => {
    expect(value(readProgrammeFile(programmeToFile(PROGRAMME, {}))).programme).toEqual(file.programme);
  });

  it.each([
    ['a newer release', { format: 2 }, /newer Parlour/],
    ['another kind of file', { parlour: 'backup' }, /not a programme/],
    [
      'a logo that is text',
      { programme: { ...PROGRAMME, logo: 'data:image/png;base64,aGVsbG8=' } },
      /PNG or JPEG/,
    ],
    ['a logo at an address', { programme: { ...PROGRAMME, logo: 'logo.png' } }, /PNG or JPEG/],
    ['no programme', { programme: undefined }, /"programme" is missing\.$/],
    [
      'a game without cards',
      { programme: withGreen({ series: undefined }) },
      /"series" is missing\. See item 3/,
    ],
    ['prizes that are no list', { programme: withGreen({ prizes: 7 }) }, /value of "prizes" is not valid/],
    ['an unknown colour', { programme: withGreen({ colour: 'beige' }) }, /colour must be .*, not "beige"/],
    ['no games', { programme: { ...PROGRAMME, items: [] } }, /at least one game/],
    ['a game twice', { programme: { ...PROGRAMME, items: [BLUE, BLUE] } }, /twice/],
    [
      'a pattern that cannot fit',
      { programme: withGreen({ series: BLUE.series }) },
      /Game 2: .*corners.* 90-ball/,
    ],
  ])('from a file with %s is refused', (_, change, reason) => {
    expect(readProgrammeFile(JSON.stringify({ ...file, ...change })).message).toMatch(reason);
  });

  it('from a file is refused in translatable sentences, whichever field is damaged', () => {
    const damaged = (data) =>
      Object.entries(typeof data === 'object' ? data : {}).flatMap(([key, field]) =>
        [undefined, null, -1, '?', [], {}, ...damaged(field)].map((bad) =>
          Array.isArray(data) ? data.with(Number(key), bad) : { ...data, [key]: bad },
        ),
      );
    const untranslatable = ({ message, key, params = {} }) =>
      key
        ? Object.values(params).flatMap((param) => (param.message ? untranslatable(param) : []))
        : [message];
    const optional = {
      words: ['cat'],
      lang: 'en',
      source: { pack: 'a' },
      callBy: 'word',
      show: 'both',
      skipUnused: true,
    };
    const refusals = damaged(withGreen(optional))
      .map((programme) => readProgrammeFile(JSON.stringify({ ...file, programme })))
      .filter(({ ok }) => !ok);
    expect(refusals.length).toBeGreaterThan(200);
    expect(refusals.flatMap(untranslatable)).toEqual([]);
  });

  it('is copied with its prizes, and without its cards or books', () => {
    const copy = value(checkProgramme(copyProgramme(PROGRAMME, 'Next week')));
    expect(gamesOf(copy).map(({ prizes }) => prizes)).toEqual([BLUE.prizes, GREEN.prizes]);
    expect(gamesOf(copy).filter(({ series }) => [BLUE.series, GREEN.series].includes(series))).toEqual([]);
    expect([copy.books, copy.id === PROGRAMME.id]).toEqual([undefined, false]);
  });

  it("keeps a prize's description when a new format cannot take its pattern", () => {
    expect(value(withCards(GREEN, { balls: 90 })).prizes).toEqual([{ ...GREEN.prizes[0], pattern: 'line' }]);
  });

  it.each([
    ['the interval moves', moveItem(PROGRAMME, 1, 0), true],
    ['a prize changes', withGreen({ prizes: BLUE.prizes }), true],
    ['the games swap', moveItem(PROGRAMME, 2, 0), false],
    ['a colour changes', withGreen({ colour: 'red' }), false],
    ['a game is added', { ...PROGRAMME, items: [...PROGRAMME.items, anotherGame(PROGRAMME, BLUE)] }, false],
  ])('knows whether its books still fit when %s', (_, edited, fits) => {
    expect(booksStillFit(PROGRAMME, edited)).toBe(fits);
  });
});

describe('the running time', () => {
  // One card needs k of n balls, and the last of them comes on call k(n + 1)/(k + 1) on average.
  it.each([
    [BLUE, ['line', 'full'], false, (15 * 91) / 16],
    [GREEN, ['corners'], false, (4 * 76) / 5],
    [GREEN, ['corners'], true, (4 * 31) / 5],
  ])('follows the odds of the slowest prize', ({ series }, patterns, skipUnused, calls) => {
    expect(value(expectedCalls({ series, patterns, skipUnused }, 1))).toBeCloseTo(calls, 6);
  });

  it('adds the calls, the prizes and the intervals', () => {
    // At 10 seconds a call: 10 + 2 + 1 minutes, the interval, and 5 + 1 + 1.
    expect(timetableOf(PROGRAMME, { [BLUE.id]: 60, [GREEN.id]: 30 })).toEqual({
      slots: [
        { start: 0, minutes: 13 },
        { start: 13, minutes: 10 },
        { start: 23, minutes: 7 },
      ],
      minutes: 30,
    });
  });
});

describe('an evening with a programme', () => {
  it('goes through it, with a reload at each step, and records it', async () => {
    let evening = value(Evening.ofProgramme(PROGRAMME));
    const next = () => {
      evening.nextItem(1000);
      evening = load(evening.toSaved());
      return [stage(evening), evening.game];
    };
    expect([stage(evening), evening.play('').ok]).toEqual(['welcome', false]);
    expect(next()).toEqual(['game', 1]);
    await givePrize(play(evening, topRow(BLUE, 7)), 7, () => evening.nameWinner('=Ada'));
    expect([next(), evening.progress.schedule.intervalEnd]).toEqual([['interval', 1], 601_000]);
    expect([next(), evening.view.format.kind, evening.view.players]).toEqual([['game', 2], 75, 40]);
    play(evening, 12);
    expect([next(), next()]).toEqual([
      ['closing', 2],
      ['closing', 2],
    ]);
    expect(recordToCsv(gamesSoFar(evening.progress, evening.current)).trim().split('\r\n')).toEqual([
      'Game,Colour,Event,Call,Ball,Pattern,Prize,Sponsor,Card,Winner',
      ...topRow(BLUE, 7).map((ball, index) => `1,blue,call,${index + 1},${ball},,,,,`),
      `1,blue,win,5,${topRow(BLUE, 7)[4]},a line,Chocolates,The bakery,7,"'=Ada"`,
      '2,green,call,1,12,,,,,',
    ]);
  });

  it('checks a card by its book, and names one from another game', () => {
    const evening = inFirstGame();
    expect(value(evening.findCard('Book 7')).id).toBe(openGame(BLUE).card(7).id);
    expect(evening.findCard(openGame(GREEN).card(7).id)).toMatchObject({
      code: 'wrong-game',
      message: 'That card is for game 2 (Green). Ask for the card in book 7 that is marked Blue.',
    });
  });

  it("brings latecomers' books into this game and the later ones", () => {
    const evening = inFirstGame();
    expect(evening.findCard('42').remedy).toEqual({ players: 42 });
    evening.follow({ ...PROGRAMME, books: 45 });
    expect(evening.findCard('42').ok).toBe(true);
    evening.nextItem(0);
    evening.play(':players 47');
    evening.nextItem(0);
    expect(evening.view.players).toBe(47);
  });

  it('takes a corrected sponsor, and never changes the cards of the game in play', async () => {
    const evening = play(inFirstGame(), topRow(BLUE, 7));
    const prizes = BLUE.prizes.map((prize) => ({ ...prize, sponsor: 'The florist' }));
    evening.follow({ ...PROGRAMME, items: [value(withCards({ ...BLUE, prizes }, { balls: 75 }))] });
    await givePrize(evening, 7);
    expect(evening.awards).toMatchObject([{ sponsor: 'The florist', winners: [{ card: 7, call: 5 }] }]);
    evening.nextItem(0);
    expect(stage(evening)).toBe('closing');
  });

  it('extends an interval from its end, or from now if it has run out', () => {
    const evening = inFirstGame();
    evening.nextItem(0);
    const ends = [0, 2_000_000].map((now) => {
      evening.extendInterval(5, now);
      return evening.progress.schedule.intervalEnd;
    });
    expect(ends).toEqual([900_000, 2_300_000]);
  });

  it('goes back to the game that it left, with its calls, its winner and the later books', async () => {
    const evening = inFirstGame();
    expect(evening.previous).toBeUndefined();
    await givePrize(play(evening, topRow(BLUE, 7)), 7, () => evening.nameWinner('Ada'));
    evening.nextItem(0);
    evening.play(':players 45');
    const reloaded = load(evening.toSaved());
    expect([reloaded.previous, reloaded.goBack().ok]).toEqual([{ game: 1, isInterval: false }, true]);
    expect([stage(reloaded), reloaded.view.called, reloaded.view.players]).toEqual([
      'game',
      topRow(BLUE, 7),
      45,
    ]);
    expect(reloaded.awards).toMatchObject([{ game: 1, name: 'Ada' }]);
    expect(reloaded.goBack().ok).toBe(false);
    reloaded.nextItem(0);
    expect([stage(reloaded), reloaded.progress.played.length]).toEqual(['interval', 1]);
  });

  it('goes back to an interval and from the end, but never drops a win', () => {
    const evening = inFirstGame();
    for (const now of [1000, 5000]) evening.nextItem(now);
    play(evening, 12).goBack();
    expect([stage(evening), evening.game, evening.progress.schedule.intervalEnd]).toEqual([
      'interval',
      1,
      601_000,
    ]);
    evening.nextItem(0);
    expect(evening.view.called).toEqual([]);
    play(evening, 12).nextItem(0);
    evening.goBack();
    expect([stage(evening), evening.game, evening.view.called]).toEqual(['game', 2, [12]]);

    const won = inFirstGame();
    for (const now of [0, 0]) won.nextItem(now);
    expect([play(won, 12, ':close').previous, won.goBack().ok]).toEqual([undefined, false]);
  });

  it('opens in format 4, with the way back', () => {
    const evening = load(inInterval.data);
    expect([stage(evening), evening.goBack().ok, evening.view.called]).toEqual([
      'interval',
      true,
      topRow(BLUE, 7),
    ]);
    expect(evening.awards).toMatchObject([{ game: 1, name: 'Ada' }]);
  });

  it('opens in format 3', () => {
    const evening = load(saved.evening.data);
    expect([stage(evening), evening.game, evening.view.called]).toEqual(['game', 2, [12, 70]]);
    expect(evening.awards).toMatchObject([{ game: 1, name: 'Ada', description: 'Chocolates' }]);
  });
});
