// What the caller's voice is given to read. It differs from the screen wherever a voice would misread that.
import { ballLetter } from '../../games/bingo/format.ts';
import type { BingoView } from '../../games/bingo/view.ts';
import { callText } from '../../games/bingo/wording.ts';
import { withoutIsolates } from '../../i18n/direction.ts';
import { t } from '../../i18n/messages.ts';
import { baseLanguage } from '../../i18n/supported-locales.ts';
import { nicknameOf } from './nicknames.ts';

const isEnglish = (lang: string) => baseLanguage(lang) === 'en';

/**
 * Joins sentences for a voice in `lang`. Outside English, a number that ends one gets no full stop:
 * a German voice reads "12." as "twelfth".
 */
export function spokenSentences(sentences: readonly string[], lang: string): string {
  const plain = sentences.map(withoutIsolates);
  return plain.map((text) => (isEnglish(lang) ? text : text.replace(/(\p{Nd})\.$/u, '$1;'))).join(' ');
}

/** The latest call, for a voice in `lang`. */
export function spokenCall(
  view: BingoView,
  lang: string,
  { nicknames, twice }: { readonly nicknames: boolean; readonly twice: boolean },
): string {
  const number = view.called.at(-1) ?? '';
  const letter = ballLetter(view.format, number);
  // A voice may take a lone letter for a word or a Roman numeral, so a translation spells out its name.
  const call = letter
    ? t(
        '{letter, select, B {B} I {I} N {N} G {G} other {O}} {number}',
        { letter, number },
        'for a voice: spell the name of each letter',
      )
    : callText(view);
  const nickname = nicknames && isEnglish(lang) && nicknameOf(number);
  const first = nickname ? `${nickname}, ${call}` : call;
  return spokenSentences(twice ? [`${first}.`, call] : [first], lang);
}
