// Never regenerate this fixture: a difference means that saved games or past dailies have changed.
import { expect, it } from 'vitest';
import { loadGame, openCode } from '../../src/index.ts';
import { dailyLogicDeal } from '../../src/play/daily/logic.ts';
import { played, valueIn } from '../games/playing.ts';
import frozen from './fixtures/variants-1.json';

it.each(frozen.dailies)('deals the logic puzzle of $game on $date as before', ({ game, date, puzzle }) => {
  const { options, meta } = valueIn(dailyLogicDeal(game, date));
  expect(played(game, { ...options, seed: meta.seed }).record().puzzle).toEqual(puzzle);
});

it.each(frozen.games)('deals, opens and replays $game number %# as before', (saved) => {
  const { game, options, code, record, remaining, answer } = saved;
  const { session } = valueIn(loadGame(record));
  expect([session.view.remaining ?? null, session.answer]).toEqual([remaining, answer]);
  expect(played(game, options).record().puzzle).toEqual(record.puzzle);
  expect(valueIn(openCode(code)).session.record().puzzle).toEqual(record.puzzle);
});
