import { asciiDigits } from '../../core/digits.ts';
import { ok, refuse } from '../../core/result.ts';
import { DEFAULT_LIVES, filterForHangman, parseOptions } from '../../games/hangman/puzzle.ts';
import type { HangmanView } from '../../games/hangman/rules.ts';
import { allOf, msg, t } from '../../i18n/messages.ts';
import { MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ReverseGame } from '../reverse-game.ts';
import { moveLabel } from '../wording.ts';

/** The places to be guessed. The player counts only these, and not the spaces of a phrase. */
export function gapsIn({ letters }: HangmanView): number[] {
  return letters.flatMap((letter, place) => (letter === ' ' ? [] : place));
}

export const reverseHangman: ReverseGame<HangmanView> = {
  initialView({ lengths = [], lives = DEFAULT_LIVES, words, lang, strict }) {
    const places = lengths.reduce((sum, length) => sum + length + 1, -1);
    if (
      !(
        places >= 1 &&
        places <= MAX_WORD_LENGTH &&
        lengths.every((length) => Number.isInteger(length) && length > 0)
      )
    ) {
      return refuse(
        'bad-option',
        msg('Give the number of letters, from 1 to {max}. For a phrase, give one for each word, like 3 5.', {
          max: MAX_WORD_LENGTH,
        }),
      );
    }
    const options = parseOptions({ lives, words, lang, strict });
    const list = options.ok ? filterForHangman(options.value) : options;
    if (!list.ok) return list;
    const letters = lengths.flatMap((length) => [' ', ...new Array<null>(length).fill(null)]).slice(1);
    return ok({
      letters,
      lives,
      maxLives: lives,
      wrong: [],
      clue: null,
      guesses: [],
      ...list.value.alphabet,
    });
  },

  viewAfter(initial, answers) {
    const gaps = gapsIn(initial);
    const letters = [...initial.letters];
    for (const { guess, reply } of answers) for (const gap of reply) letters[gaps[gap] as number] ??= guess;
    const wrong = answers.filter(({ reply }) => reply.length === 0).map(({ guess }) => guess);
    const guesses = answers.map(({ guess, reply }) => ({ guess, whole: false, found: reply.length }));
    return { ...initial, letters, wrong, guesses, lives: Math.max(0, initial.maxLives - wrong.length) };
  },

  isPossible(initial, answers) {
    const claimed = answers.flatMap(({ reply }) => reply);
    const canBeFilled = answers.length < initial.keys.length || claimed.length === gapsIn(initial).length;
    return new Set(claimed).size === claimed.length && canBeFilled;
  },

  ending(view) {
    if (!view.letters.includes(null)) {
      const word = moveLabel(view.letters.join(''), view);
      const message = t('It is {word}! I found it with {misses, plural, one {# miss} other {# misses}}.', {
        word,
        misses: view.wrong.length,
      });
      return { kind: 'won', message };
    }
    return view.lives === 0 ? { kind: 'lost', message: t('I am out of lives. You win!') } : undefined;
  },

  parseReply(initial, typed) {
    const text = asciiDigits(typed);
    if (/^(0|-|n|no|none)$/i.test(text)) return ok([]);
    const { length } = gapsIn(initial);
    const places = text.split(/[\s,،]+/).map((part) => (/^\d+$/.test(part) ? Number(part) : 0));
    if (places.every((place) => place >= 1 && place <= length)) {
      return ok([...new Set(places)].map((place) => place - 1).sort((a, b) => a - b));
    }
    return refuse(
      'bad-answer',
      msg('Type its places, from 1 to {length}, with spaces between them. Type no if it is not there.', {
        length,
      }),
    );
  },

  describeReply: (reply) =>
    t('{count, plural, =0 {not there} one {place {places}} other {places {places}}}', {
      count: reply.length,
      places: allOf(reply.map((gap) => gap + 1)),
    }),
};
