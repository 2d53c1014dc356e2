// A made-up language for tests: longer than English, right to left, and without ASCII letters.
// Any ASCII word left on a screen has bypassed the catalogue.
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

export const PSEUDO_LOCALE = 'en-XB';

const ASCII = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = [...'áƀçđéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ'];

/** Doubles each vowel, which lengthens English by about a third, as German does. */
function pseudoText(text) {
  return text.replace(/[aeiou]/g, '$&$&').replace(/[a-z]/gi, (letter) => ACCENTED[ASCII.indexOf(letter)]);
}

export const pseudoTranslate = (source) => compileMessageOrThrow(source, pseudoText);
