import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { dealSession } from '../../src/core/session.ts';
import { bingo } from '../../src/games/bingo/rules.ts';
import { openGame } from '../../src/play/bingo/programme/editing.ts';
import { gameOptions, gamesOf } from '../../src/play/bingo/programme/programme.ts';
import { parseRoomConfig } from '../../src/rooms/setup.ts';
import {
  gameSetup,
  hallEveningSchema,
  isInPlay,
  isOffProgramme,
  leaveGame,
  startHallEvening,
  withRoomState,
} from '../../src/web/rooms/host/hall-evening.ts';
import { play, value } from '../games/bingo/playing.ts';
import saved from './fixtures/bingo-evening-3.json' with { type: 'json' };
import file from './fixtures/programme-1.json' with { type: 'json' };

const { programme } = file;
const [BLUE] = gamesOf(programme);
const ROOM = {
  round: 1,
  phase: 'playing',
  hall: { series: BLUE.series, holders: {} },
  display: { colour: 'blue' },
};
const deal = () => value(dealSession(bingo, gameOptions(programme, BLUE)));
const wonBy = (card) =>
  play(deal(), openGame(BLUE).card(card).cells[0].filter(Boolean), `:claim ${card}`).view;
const inFirstGame = () => ({ ...leaveGame(startHallEvening('BCDF', programme), 0), round: 1 });

describe("a hall's evening", () => {
  it("sets a room up with the game's prizes, and keeps cards free for latecomers' books", async () => {
    expect(value(await parseRoomConfig(gameSetup(programme, BLUE, { books: 40 })))).toMatchObject({
      paper: 90,
      options: { series: BLUE.series, pattern: ['line', 'full'] },
      display: { title: 'Friday bingo', number: 1, colour: 'blue', prizes: [{ sponsor: 'The bakery' }, {}] },
    });
    expect(gameSetup(programme, BLUE, {}).paper).toBe(0);
  });

  it("records a phone's player, and the name typed for a paper card", () => {
    const phone = withRoomState(
      inFirstGame(),
      { ...ROOM, hall: { ...ROOM.hall, holders: { 91: 'Bo' } } },
      wonBy(91),
    );
    const paper = withRoomState({ ...inFirstGame(), names: { 7: 'Ada' } }, ROOM, wonBy(7));
    expect([phone, paper].map((evening) => leaveGame(evening, 0).progress.played[0].awards)).toMatchObject([
      [{ name: 'Bo', description: 'Chocolates' }],
      [{ name: 'Ada', description: 'Chocolates' }],
    ]);
  });

  it('counts each round with a winner as a game, if it has no programme', () => {
    let evening = startHallEvening('BCDF');
    for (const [round, view] of [wonBy(1), deal().view, wonBy(2)].entries())
      evening = withRoomState(evening, { ...ROOM, round: round + 1 }, view);
    expect([evening.progress.played.length, evening.current.game]).toEqual([1, 2]);
  });

  it('keeps its record while the host plays a game outside the programme', () => {
    const evening = withRoomState(inFirstGame(), ROOM, wonBy(7));
    const other = { round: 2, phase: 'playing', hall: { series: 'other', holders: {} } };
    expect([isOffProgramme(evening, other), isInPlay(evening, other)]).toEqual([true, false]);
    expect(withRoomState(evening, other, deal().view)).toEqual(evening);
  });

  it('opens in format 1', () => {
    const [evening] = v.parse(v.array(hallEveningSchema), saved['hall-evenings'].data);
    expect([isInPlay(evening, ROOM), evening.books, evening.current.awards[0].name]).toEqual([
      true,
      40,
      'Ada',
    ]);
  });
});
