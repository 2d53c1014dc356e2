import { type BullsOptions, checkLength } from '../../../games/bulls/puzzle.ts';
import { type Message, msg } from '../../../i18n/messages.ts';
import { characters, isLetter } from '../../../words/letters.ts';

/** The rules tell a word from a code by its letters. The form has a choice, which the secret must match. */
export function checkSecret({ secret = '', lang, symbols }: BullsOptions): Message | undefined {
  const typed = characters(secret.trim());
  if (typed.length === 0) return lang ? msg('Type the secret word.') : msg('Type the secret code.');
  const isWord = typed.every(isLetter);
  if (lang) return isWord ? undefined : msg('A secret word has only letters.');
  if (isWord && !/\p{L}/u.test(symbols ?? '')) return msg('For a secret made of letters, choose “A word”.');
  return checkLength(typed.length, false).ok ? undefined : msg('A secret code has 3 to 6 symbols.');
}
