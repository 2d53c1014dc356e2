// What every game must do. A new game adds one entry to CASES, and gets all of this.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES_WITH_VARIANTS } from '../../src/coach/variants/games.ts';
import { wordingFor } from '../../src/coach/variants/wording.ts';
import { variantOf } from '../../src/core/game.ts';
import { isPrintable } from '../../src/core/text.ts';
import { GAME_IDS } from '../../src/games/catalogue.ts';
import { WORDINGS } from '../../src/games/games.ts';
import { codeFor, loadGame, openCode } from '../../src/index.ts';
import { CASES, VARIANT_CASES } from './conformance-cases.ts';
import { played, throughJson, valueIn } from './playing.ts';

const noise = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.constantFrom(':', ':nonsense', '\u001b[2J'),
);
const snapshot = ({ view, status, answer, moves }) => structuredClone({ view, status, answer, moves });

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value) || ArrayBuffer.isView(value))
    return value;
  for (const inner of Object.values(Object.freeze(value))) deepFreeze(inner);
  return value;
}

describe.each([...GAME_IDS, ...Object.keys(VARIANT_CASES)])('%s', (name) => {
  const [id] = name.split(' ');
  const { options, move, lastMoves, twins, runs = 40 } = CASES[name] ?? VARIANT_CASES[name];
  const game = GAMES_WITH_VARIANTS[id];
  const deal = fc
    .tuple(options, fc.stringMatching(/^[a-z0-9]{1,8}$/), fc.nat(50))
    .map(([settings, seed, round]) => ({ ...settings, seed, round }));
  const moves = fc.array(fc.oneof({ arbitrary: move, weight: 9 }, { arbitrary: noise, weight: 1 }), {
    maxLength: 40,
    size: 'max',
  });
  const always = (check) => fc.assert(fc.property(deal, moves, check), { numRuns: runs });
  const after = (settings, attempts) => {
    const session = played(id, settings);
    for (const attempt of attempts) session.play(attempt);
    return session;
  };

  test('the same seed, options and moves give the same game', () => {
    always((settings, attempts) => {
      expect(after(settings, attempts).record()).toEqual(after(settings, attempts).record());
    });
  });

  test('a record replays to the same game, and is written again unchanged', () => {
    always((settings, attempts) => {
      const session = after(settings, attempts);
      const loaded = valueIn(loadGame(throughJson(session.record())));
      expect(loaded.game).toBe(id);
      expect(snapshot(loaded.session)).toEqual(snapshot(session));
      expect(loaded.session.record()).toEqual(session.record());
    });
  });

  test('a puzzle code gives the same puzzle, and the same code again', () => {
    always((settings, attempts) => {
      const session = after(settings, attempts);
      const shared = valueIn(openCode(codeFor(session))).session;
      expect(shared.record().puzzle).toEqual(session.record().puzzle);
      expect([shared.moves, codeFor(shared)]).toEqual([[], codeFor(session)]);
    });
  });

  test('options that were read once read the same again', () => {
    fc.assert(
      fc.property(options, (settings) => {
        const parsed = valueIn(game.parseOptions(settings));
        expect(valueIn(game.parseOptions(throughJson(parsed)))).toEqual(parsed);
      }),
    );
  });

  test('a refusal has a code and a printable reason, changes nothing and tells no listener', () => {
    always((settings, attempts) => {
      const session = played(id, settings);
      let heard = 0;
      session.subscribe(() => heard++);
      for (const attempt of attempts) {
        const before = snapshot(session);
        const outcome = session.play(attempt);
        expect(heard).toBe(session.moves.length);
        if (outcome.ok) continue;
        expect(snapshot(session)).toEqual(before);
        expect(outcome.code).toMatch(/^[a-z]+(-[a-z]+)*$/);
        expect(outcome.message.length > 10 && isPrintable(outcome.message), outcome.message).toBe(true);
      }
    });
  });

  test('the rules never change a state, and a view is plain JSON', () => {
    always((settings, attempts) => {
      const session = after(settings, attempts);
      const rules = variantOf(game, session.record().puzzle);
      let state = rules.start(deepFreeze(session.record().puzzle));
      for (const accepted of session.moves) state = valueIn(rules.play(deepFreeze(state), accepted)).state;
      expect(throughJson(rules.view(state))).toStrictEqual(session.view);
    });
  });

  test('every game ends, shows its answer only then, and takes no more moves', () => {
    always((settings, attempts) => {
      const session = after(settings, attempts);
      for (const next of lastMoves(session.view, session.record().puzzle, session)) {
        if (session.status !== 'playing') break;
        expect(session.answer).toBeUndefined();
        session.play(next);
      }
      expect(session.status).not.toBe('playing');
      if (settings.variant === 'adversary') expect(session.answer).toEqual(expect.any(String));
      else expect(session.answer).toBe(game.answer?.(session.record().puzzle));
      for (const late of [...attempts, ':giveup']) expect(session.play(late).code).toBe('game-over');
    });
  });

  test('giving up loses, uncovers nothing in the view, and is saved', () => {
    always((settings) => {
      const session = played(id, settings, [' :GiveUp ']);
      expect(session.view).toEqual(played(id, settings).view);
      expect(valueIn(loadGame(throughJson(session.record()))).session.status).toBe('lost');
    });
  });

  test('there are words for every step', () => {
    always((settings, attempts) => {
      const session = played(id, settings);
      const wording = wordingFor(id, WORDINGS[id], session.view);
      const said = [wording.opening(session.view)];
      for (const attempt of attempts) {
        const before = session.view;
        if (session.play(attempt).ok) said.push(wording.move(session.view, before));
      }
      session.play(':giveup');
      said.push(wording.ending(session.view, session.status, session.answer));
      expect(said.filter((text) => !isPrintable(text) || /undefined|NaN|\[object/.test(text))).toEqual([]);
    });
  });

  // An adversary has no secret to swap, and a logic puzzle's clues fit only one.
  test.runIf(twins)('two secrets that have given the same feedback give the same views and refusals', () => {
    let compared = 0;
    const check = (pair, attempts) => {
      const [first, second] = pair.map((settings) => played(id, settings));
      fc.pre(JSON.stringify(first.record().puzzle) !== JSON.stringify(second.record().puzzle));
      expect(first.view).toEqual(second.view);
      for (const attempt of attempts) {
        expect(first.play(attempt)).toEqual(second.play(attempt));
        if (twins.feedback(first.view) !== twins.feedback(second.view)) break;
        expect([first.view, first.status]).toEqual([second.view, second.status]);
      }
      compared += Number(first.moves.length > 1);
    };
    const attempts = fc.array(fc.oneof(twins.move ?? move, twins.move ?? move, noise), {
      maxLength: 20,
      size: 'max',
    });
    fc.assert(fc.property(twins.pair, attempts, check), { numRuns: 200 });
    expect(compared, 'runs in which the twins got past their first move').toBeGreaterThan(20);
  });
});
