import { afterEach, describe, expect, it } from 'vitest';
import { compileCatalogue, keyOf, readCatalogue } from '../../../scripts/i18n/catalogue.mjs';
import { readCalls } from '../../../src/games/bingo/ball.ts';
import { parseCardId } from '../../../src/games/bingo/card-id.ts';
import { activate } from '../../../src/i18n/locale.ts';
import { msg } from '../../../src/i18n/messages.ts';
import { copyProgramme } from '../../../src/play/bingo/programme/editing.ts';
import { recordToCsv } from '../../../src/play/bingo/record-csv.ts';
import { spokenCall, spokenSentences } from '../../../src/play/bingo/spoken.ts';
import { play, series, start, value } from '../../games/bingo/playing.ts';

const viewAfter = (ball, balls = 75) => play(start({ balls }), ball).view;
const ONCE = { nicknames: true, twice: false };
const TWICE = { nicknames: true, twice: true };

afterEach(() => activate('en', {}));

describe('spoken calls', () => {
  it('have nicknames only for an English voice in an English interface', () => {
    expect(spokenCall(viewAfter(22), 'en-GB', TWICE)).toBe('Two little ducks, I 22. I 22');
    expect(spokenCall(viewAfter(22), 'cy', ONCE)).toBe('I 22');
    activate('de', {});
    expect(spokenCall(viewAfter(22, 90), 'en', ONCE)).toBe('22');
  });

  it('put no full stop after a number, except a real ordinal', () => {
    expect(spokenCall(viewAfter(12, 90), 'de-DE', TWICE)).toBe('12; 12');
    expect(spokenSentences(['Die 3. Karte gewinnt bei \u206831\u2069.', 'Weiter.'], 'de')).toBe(
      'Die 3. Karte gewinnt bei 31; Weiter.',
    );
  });

  it.each([
    ['es', 'be, 1|i, 16|ene, 31|ge, 46|o, 61'],
    ['fr', 'bé, 1|i, 16|enne, 31|gé, 46|o, 61'],
    ['de', 'Beh, 1|Ih, 16|Enn, 31|Geh, 46|Oh, 61'],
    ['pt', 'bê, 1|i, 16|ene, 31|gê, 46|ó, 61'],
    ['ar', 'بِي، 1|آي، 16|إِنْ، 31|جِي، 46|أُو، 61'],
  ])('spell out the column letters in %s', (locale, expected) => {
    const messages = readCatalogue(locale)
      .items.filter(({ msgctxt }) => msgctxt?.startsWith('for a voice'))
      .map(({ msgid: source, msgctxt: context }) => ({ source, context, key: keyOf({ source, context }) }));
    activate(locale, compileCatalogue(locale, messages));
    expect([1, 16, 31, 46, 61].map((ball) => spokenCall(viewAfter(ball), locale, ONCE)).join('|')).toBe(
      expected,
    );
  });
});

it("writes the evening's CSV in the interface's language", () => {
  const words = [
    [msg('Game', {}, 'its number in a bingo evening'), 'Spiel'],
    [msg('Blue'), 'Blau'],
    [msg('call', {}, 'event'), 'Ansage'],
  ];
  activate('de', Object.fromEntries(words.map(([{ key }, text]) => [key, [text]])));
  expect(recordToCsv([{ game: 1, colour: 'blue', called: [7], awards: [] }])).toMatch(
    /^\uFEFFSpiel,.*\r\n1,Blau,Ansage,1,7,/,
  );
});

it('reads calls, claims and IDs in Arabic-Indic digits', () => {
  const inArabic = (text) => text.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
  const cards = series({ balls: 75 });
  expect(value(readCalls(cards, '٥، ١٧ ۴۰,B ٣'))).toEqual([5, 17, 40, 3]);
  const { id } = cards.card(12);
  expect(value(parseCardId(`\u2068${inArabic(id)}\u2069`))).toEqual(value(parseCardId(id)));
  const session = play(start({ balls: 75, claims: 'open' }), '٧', '٨', ':correct ١ ٩', ':players ٢٠');
  expect(session.view.called).toEqual([9, 8]);
  expect(session.play(':claim ١٢').code).toBe('false-claim');
});

it('stores the name of a copied programme without the isolates of its translation', () => {
  expect(copyProgramme({ items: [] }, '\u2068Friday\u2069 (نسخة)').name).toBe('Friday (نسخة)');
});
