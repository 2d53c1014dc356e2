import { ok, refuse } from '../../core/result.ts';
import { counted, listed } from '../../core/text.ts';
import { DEFAULT_LIVES, filterForHangman, parseOptions } from '../../games/hangman/puzzle.ts';
import type { HangmanView } from '../../games/hangman/rules.ts';
import { MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ReverseGame } from '../reverse-game.ts';
import { moveLabel } from '../wording.ts';

/** The places to be guessed. The player counts only these, and not the spaces of a phrase. */
export function gapsIn({ letters }: HangmanView): number[] {
  return letters.flatMap((letter, place) => (letter === ' ' ? [] : place));
}

export const hangmanRiddle: ReverseGame<HangmanView> = {
  blank({ lengths = [], lives = DEFAULT_LIVES, words, lang, strict }) {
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
        `Give the number of letters, from 1 to ${MAX_WORD_LENGTH}. For a phrase, give one for each word, like 3 5.`,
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

  viewAfter(blank, answers) {
    const gaps = gapsIn(blank);
    const letters = [...blank.letters];
    for (const { guess, reply } of answers) for (const gap of reply) letters[gaps[gap] as number] ??= guess;
    const wrong = answers.filter(({ reply }) => reply.length === 0).map(({ guess }) => guess);
    const guesses = answers.map(({ guess, reply }) => ({ guess, whole: false, found: reply.length }));
    return { ...blank, letters, wrong, guesses, lives: Math.max(0, blank.maxLives - wrong.length) };
  },

  isPossible(blank, answers) {
    const claimed = answers.flatMap(({ reply }) => reply);
    const canBeFilled = answers.length < blank.keys.length || claimed.length === gapsIn(blank).length;
    return new Set(claimed).size === claimed.length && canBeFilled;
  },

  ending(view) {
    if (!view.letters.includes(null)) {
      const misses = counted(view.wrong.length, 'miss', 'misses');
      return {
        kind: 'won',
        message: `It is ${moveLabel(view.letters.join(''), view)}! I found it with ${misses}.`,
      };
    }
    return view.lives === 0 ? { kind: 'lost', message: 'I am out of lives. You win!' } : undefined;
  },

  read(blank, text) {
    if (/^(0|-|n|no|none)$/i.test(text)) return ok([]);
    const { length } = gapsIn(blank);
    const places = text.split(/[\s,]+/).map((part) => (/^\d+$/.test(part) ? Number(part) : 0));
    if (places.every((place) => place >= 1 && place <= length)) {
      return ok([...new Set(places)].map((place) => place - 1).sort((a, b) => a - b));
    }
    return refuse(
      'bad-answer',
      `Type its places, from 1 to ${length}, with spaces between them. Type no if it is not there.`,
    );
  },

  describe: (reply) =>
    reply.length === 0
      ? 'not there'
      : `${reply.length === 1 ? 'place' : 'places'} ${listed(reply.map((gap) => gap + 1))}`,
};
