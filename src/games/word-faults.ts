import { quoted } from '../core/text.ts';
import { type Message, msg } from '../i18n/messages.ts';

/** Why a game cannot use a word. It is a code, as a dictionary may have 100,000 and few are ever shown. */
export type WordFault =
  | { readonly code: 'no-letters' | 'not-a-letter' | 'repeated-letter' }
  | { readonly code: 'other-alphabet'; readonly lang: string }
  | { readonly code: 'wrong-length'; readonly length: number }
  | { readonly code: 'length-out-of-range'; readonly min: number; readonly max: number };

/** A whole sentence about a word of a list. Without the word, it is about a secret, which it must not cite. */
export function describeFault(fault: WordFault, listWord?: string): Message {
  const subject = listWord === undefined ? 'secret' : 'word';
  const word = listWord === undefined ? '' : quoted(listWord);
  switch (fault.code) {
    case 'no-letters':
      return msg(
        '{subject, select, secret {The secret has no letter to guess.} other {{word} has no letter to guess.}}',
        { subject, word },
      );
    case 'other-alphabet':
      return msg(
        '{subject, select, secret {The secret has no letter of the alphabet for the language "{lang}".} other {{word} has no letter of the alphabet for the language "{lang}".}} Set its own language; Hangman plays those written in Latin, Greek or Cyrillic letters.',
        { subject, word, lang: fault.lang },
      );
    case 'not-a-letter':
      return msg(
        '{subject, select, secret {The secret word has a character that is not a letter of its alphabet.} other {{word} has a character that is not a letter of its alphabet.}}',
        { subject, word },
      );
    case 'wrong-length':
      return msg(
        '{subject, select, secret {The secret word does not have {length, number} letters.} other {{word} does not have {length, number} letters.}}',
        { subject, word, length: fault.length },
      );
    case 'length-out-of-range':
      return msg(
        '{subject, select, secret {The secret word does not have {min, number} to {max, number} letters.} other {{word} does not have {min, number} to {max, number} letters.}}',
        { subject, word, min: fault.min, max: fault.max },
      );
    case 'repeated-letter':
      return msg(
        '{subject, select, secret {The secret word repeats a letter.} other {{word} repeats a letter.}}',
        { subject, word },
      );
  }
}
