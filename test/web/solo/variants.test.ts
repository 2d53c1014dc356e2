import * as v from 'valibot';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { nextDeduction } from '../../../src/coach/logic/next-deduction.ts';
import { GAMES_WITH_VARIANTS } from '../../../src/coach/variants/games.ts';
import { PLAYABLE_FILTERS } from '../../../src/games/games.ts';
import { cycleMark } from '../../../src/web/boards/pencil-marks.ts';
import { withVariant } from '../../../src/web/boards/variant-settings.ts';
import { handleDeal } from '../../../src/web/solo/deal-request.ts';
import { readSave, saveSchema } from '../../../src/web/solo/save-format.ts';
import { sayWord } from '../../../src/web/speech/say-word.ts';
import { valueIn } from '../../games/playing.ts';
import localSave from '../fixtures/local-save-2.json';
import saves from '../fixtures/variant-saves-2.json';

const dealerOf = (id) => ({ id, game: GAMES_WITH_VARIANTS[id], filterPlayable: PLAYABLE_FILTERS[id] });

test('a pencil mark goes from crossed out to confirmed to none, and leaves the others', () => {
  const once = cycleMark({ 1: 'in' }, '7');
  const twice = cycleMark(once, '7');
  expect([once, twice, cycleMark(twice, '7')]).toEqual([
    { 1: 'in', 7: 'out' },
    { 1: 'in', 7: 'in' },
    { 1: 'in' },
  ]);
});

describe('the next hint of a logic puzzle', () => {
  const steps = [
    { ruledOut: ['0', '1'], confirmed: [] },
    { ruledOut: [], confirmed: [] },
    { ruledOut: [], confirmed: ['7'] },
  ];
  test.each([
    ['is the first step', {}, undefined, 0],
    ['follows the one that was shown', {}, 0, 1],
    ['skips a step that is pencilled in', { 0: 'out', 1: 'out' }, undefined, 1],
    ['does not skip one that is marked wrongly', { 0: 'out', 1: 'in' }, undefined, 0],
    ['starts again after the last', {}, 2, 0],
  ])('%s', (_, marks, shown, index) => {
    expect(nextDeduction(steps, marks, shown)).toBe(index);
  });
});

test.each([
  ['bulls', { options: { hard: true, limit: 8, length: 3 } }, ['adversary', 'logic']],
  ['bulls', { options: { strict: true, limit: 8 }, words: { pack: 'animals' } }, ['adversary', 'logic']],
  ['bulls', { options: { variant: 'logic', difficulty: 'medium' } }, ['adversary', undefined]],
  ['ghosts', { options: { limit: 9, size: 4 } }, ['logic']],
  ['hangman', { options: { lives: 3 }, words: { pack: 'animals' } }, ['adversary']],
])('%s with %j can be switched to %j', async (id, settings, variants) => {
  for (const variant of variants) {
    const dealt = await handleDeal(dealerOf(id), withVariant(settings, variant), {
      type: 'start',
      seed: 'a',
    });
    expect(valueIn(dealt).record.puzzle.variant).toBe(variant);
    expect(dealt.value.run.current).toBeUndefined();
  }
});

test.each(saves)(
  'a saved $data.record.game of the variant $data.record.puzzle.variant opens whole',
  ({ data }) => {
    const game = valueIn(readSave(dealerOf(data.record.game), v.parse(saveSchema, data)));
    expect([game.session.record(), game.draft, game.settings]).toEqual([data.record, data.draft, data.setup]);
  },
);

test('a game that was saved in Spanish keeps the language of its settings', () => {
  const { data } = localSave;
  const game = valueIn(readSave(dealerOf('hangman'), v.parse(saveSchema, data)));
  expect([game.session.record(), game.settings.locale]).toEqual([data.record, 'es']);
});

describe('saying a word', () => {
  function deviceWith(...voices) {
    const said = [];
    vi.stubGlobal('navigator', { languages: ['en-GB'] });
    vi.stubGlobal(
      'SpeechSynthesisUtterance',
      class {
        constructor(text) {
          this.text = text;
        }
      },
    );
    vi.stubGlobal('speechSynthesis', {
      getVoices: () =>
        voices.map(([lang, localService]) => ({ name: lang, voiceURI: lang, lang, localService })),
      speak: ({ text, voice }) => said.push([text, voice.lang]),
    });
    return said;
  }
  afterEach(() => vi.unstubAllGlobals());

  test("uses a voice of the list's language, on the device if there is one", async () => {
    const said = deviceWith(['en-GB', true], ['de-AT', false], ['de-DE', true]);
    expect(await sayWord({ word: 'Hund', lang: 'de' })).toBe(true);
    await sayWord({ word: 'CAT', lang: 'en' });
    expect(said).toEqual([
      ['Hund', 'de-DE'],
      ['cat', 'en-GB'],
    ]);
  });

  test("does not use another language's voice", async () => {
    const said = deviceWith(['en-GB', true]);
    expect([await sayWord({ word: 'Hund', lang: 'de' }), said]).toEqual([false, []]);
  });
});
