import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { describeAward } from '../../../src/play/bingo/announcements.ts';
import { withDetailsFrom } from '../../../src/play/bingo/clues.ts';
import { Evening } from '../../../src/play/bingo/evening.ts';
import { savedEveningSchema } from '../../../src/play/bingo/saved-evening.ts';
import { amendCall, enterCall, givePrize, nextStep } from '../../../src/play/bingo/table.ts';
import { CLUED_WORDS, play, range, series, value } from '../../games/bingo/playing.ts';
import format1 from '../../web/fixtures/bingo-evening-1.json' with { type: 'json' };
import format2 from '../../web/fixtures/bingo-evening-2.json' with { type: 'json' };

const TICKETS = series({ balls: 90 });
const LAST_WEEK = series({ balls: 90 }, 'last week');
const rowOf = (card) => TICKETS.card(card).cells[0].filter(Boolean);
const load = (data) => value(Evening.load(v.parse(savedEveningSchema, JSON.parse(JSON.stringify(data)))));
const begin = (options, areCardsKnown = true) =>
  value(
    Evening.begin(
      { series: TICKETS.card(1).id, claims: 'open', pattern: 'line', players: 40, ...options },
      areCardsKnown,
    ),
  );
const awards = (evening) => load(evening.toSaved()).awards.map(describeAward);
const give = (evening, card, name) => givePrize(evening, card, () => evening.nameWinner(name));

describe('prizes', () => {
  it('go to a sole winner in one step', async () => {
    const evening = play(begin(), rowOf(2));
    await give(evening, 2, ' Ada ');
    expect([nextStep(evening), awards(evening)]).toEqual([
      'next-game',
      ['Ada won a line with card 2 on call 5.'],
    ]);
  });

  it('are not given for a false claim', async () => {
    const evening = play(begin(), rowOf(2));
    expect([(await give(evening, 3, 'Bo')).code, nextStep(evening), awards(evening)]).toEqual([
      'false-claim',
      'call',
      [],
    ]);
  });

  it('keep an accepted claim through a new game', () => {
    const evening = play(begin(), rowOf(2), ':claim 2');
    expect(nextStep(evening)).toBe('give-prize');
    evening.nextGame(['full'], 40);
    expect([evening.game, awards(evening)]).toEqual([2, ['Card 2 won a line on call 5.']]);
  });

  it('lose a withdrawn claim with its name, and the game keeps its number', () => {
    const evening = play(begin(), rowOf(2), ':claim 2');
    evening.nameWinner('Ada');
    expect(play(evening, ':withdraw 2').winnerName).toBe('');
    evening.nextGame(['full'], 40);
    expect([evening.game, awards(evening)]).toEqual([1, []]);
  });

  it('reopen after the game has ended, with the name', async () => {
    const evening = play(begin(), rowOf(2));
    await give(evening, 2, 'Ada');
    expect([evening.play('').code, play(evening, ':reopen').status, evening.winnerName]).toEqual([
      'game-over',
      'playing',
      'Ada',
    ]);
  });
});

describe('taking back a call', () => {
  it('undoes the last win, and does not give its name to the next winner', async () => {
    const evening = play(begin(), rowOf(2));
    await give(evening, 2, 'Ada');
    await amendCall(evening, { call: 5 });
    expect([evening.status, awards(evening)]).toEqual(['playing', []]);
    expect(awards(play(evening, rowOf(3), ':claim 3', ':close'))).toEqual(['Card 3 won a line on call 9.']);
  });

  it('leaves a finished game finished if its win still holds, or if the change is refused', async () => {
    const evening = play(begin(), rowOf(3)[0], rowOf(2));
    await give(evening, 2, 'Ada');
    expect((await amendCall(evening, { call: 1, ball: '91' })).code).toBe('not-a-ball');
    await amendCall(evening, { call: 1 });
    expect([evening.status, awards(evening)]).toEqual(['won', ['Ada won a line with card 2 on call 5.']]);
  });

  it.each([[['line']], [['line', 'full']]])(
    "asks about a bought card's prize, playing for %s",
    async (pattern) => {
      const evening = play(begin({ pattern }), 1, 2, 3);
      await give(evening, undefined, 'Bo');
      expect([evening.uncheckedPrize(2), evening.uncheckedPrize(3)]).toEqual([
        { index: 0, isWinningCall: false },
        { index: 0, isWinningCall: true },
      ]);
      await amendCall(evening, { call: 1 });
      expect(awards(evening)).toEqual(['Bo won a line.']);
      await amendCall(evening, { call: 2, reopen: 0 });
      expect([evening.view.called, awards(evening), evening.winnerName]).toEqual([[2], [], '']);
    },
  );

  it('does not ask about a call made after that prize', () => {
    expect(play(begin({ pattern: ['line', 'full'] }), 1, ':close', 2).uncheckedPrize(2)).toBeUndefined();
  });
});

describe('finding a card', () => {
  it.each([41, TICKETS.card(41).id])('offers to add card %s to the 40 in play', (typed) => {
    const evening = begin();
    expect(evening.findCard(`${typed}`)).toMatchObject({ code: 'not-in-play', remedy: { players: 41 } });
    expect(play(evening, ':players 41').findCard(`${typed}`).value).toEqual(TICKETS.card(41));
  });

  it('takes the series from the first ID, and flags any other', () => {
    const evening = begin({ series: undefined, balls: 90 }, false);
    expect(evening.findCard('2').code).toBe('no-series');
    expect(evening.findCard(series({ balls: 75 }).card(1).id).message).toContain(
      'not one of the 90-ball cards',
    );
    expect(evening.findCard(TICKETS.card(2).id)).toMatchObject({ ok: true, isNewSeries: true });
    const { id } = LAST_WEEK.card(2);
    expect(evening.findCard(id)).toMatchObject({ code: 'not-in-play', remedy: { series: id } });
    expect(evening.findCard('2').value).toEqual(TICKETS.card(2));
    evening.useSeries(id);
    expect(evening.findCard('2').value).toEqual(LAST_WEEK.card(2));
  });

  it('switches series after a win was undone, and leaves that prize open', async () => {
    const evening = begin({ pattern: ['line', 'full'] }, false);
    evening.findCard(TICKETS.card(2).id);
    await amendCall(play(evening, rowOf(2), ':claim 2', ':close'), { call: 5 });
    expect(evening.useSeries(LAST_WEEK.card(2).id).ok).toBe(true);
    expect(evening.view).toMatchObject({ prize: 0, called: rowOf(2).slice(0, 4), players: 40 });
  });

  it('offers no other series once the cards are named, or one has won', () => {
    const won = begin({}, false);
    won.findCard(TICKETS.card(2).id);
    for (const evening of [begin(), play(won, rowOf(2), ':claim 2')]) {
      expect(evening.findCard(LAST_WEEK.card(2).id)).not.toHaveProperty('remedy');
      expect(evening.useSeries(LAST_WEEK.card(2).id).ok).toBe(false);
    }
  });
});

it('takes a typed ball for nothing but a ball', async () => {
  const evening = begin();
  for (const typed of ['', ' ', ':close', '7']) await enterCall(evening, typed);
  expect([evening.view.called, evening.status]).toEqual([[7], 'playing']);
});

it('calls a corrected clue, and keeps the words of the cards', () => {
  const evening = play(begin({ series: undefined, words: CLUED_WORDS, callBy: 'clue' }), 'word1', 'word2');
  const { entries, missing } = withDetailsFrom(evening.puzzle.words, [
    { word: 'WORD1', clue: 'new' },
    { word: 'added' },
  ]);
  expect([evening.updateWords(entries).ok, evening.view.clues, missing]).toEqual([
    true,
    ['new', 'clue 2'],
    11,
  ]);
});

describe('a stored evening', () => {
  it('opens from format 1', () => {
    const evening = load(format1.evening.data);
    expect([evening.game, evening.view.called]).toEqual([2, [7, 22, 64]]);
    expect(evening.awards).toEqual([
      { game: 1, pattern: 'full', winners: [{ card: 17, call: 68 }], name: 'Ada' },
    ]);
  });

  it.each(['a line or four corners', 'the drawn pattern', 'two lines, an X or the frame'])(
    'keeps the format 1 title "%s"',
    (title) => {
      const earlier = [{ game: 1, title, winners: [], name: 'Bo' }];
      expect(awards(load({ ...format1.evening.data, earlier }))).toEqual([`Bo won ${title}.`]);
    },
  );

  it('opens from format 2', () => {
    const evening = load(format2.evening.data);
    expect(evening.view).toMatchObject({ called: [7, 14, 64], players: 42, prize: 1 });
    expect(awards(evening)).toEqual(['Ada won a full house with card 17 on call 68.', 'Bo won a line.']);
    expect(range(2, 3).map((call) => evening.uncheckedPrize(call).isWinningCall)).toEqual([false, true]);
  });
});
