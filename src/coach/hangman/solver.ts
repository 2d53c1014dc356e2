import { readCommand } from '../../core/command.ts';
import { ok, type Result } from '../../core/result.ts';
import { GAME_OVER } from '../../core/session.ts';
import type { HangmanView } from '../../games/hangman/rules.ts';
import { t } from '../../i18n/messages.ts';
import { keyLabel } from '../../words/alphabet.ts';
import { CandidateCache } from '../candidate-cache.ts';
import { memoise, minBy } from '../collections.ts';
import { type Coach, type Hint, nothingFits, type SolverOptions } from '../solver.ts';
import { type Lexicon, pack, speller, Vocabulary } from '../vocabulary.ts';
import { type Fact, filterByFact, readBoard } from './facts.ts';
import { fallbackGuess } from './fallback-guess.ts';
import { WordIndex } from './word-index.ts';
import { safestLetter } from './word-search.ts';

// A list in play is sure to hold the secret, so a deep search pays. A dictionary may not hold it.
const STEPS_IN_LIST = 250_000;
const STEPS_PER_WORD = 4000;
/** With fewer, the search would not even get through the commonest letters. */
const MIN_STEPS_PER_WORD = 20;
const STEPS_IN_DICTIONARY = 60_000;

export class HangmanSolver implements Coach<HangmanView> {
  readonly #vocabulary: Vocabulary;
  readonly #caches = new Map<readonly string[], CandidateCache<string, Fact>>();

  constructor(options: SolverOptions) {
    this.#vocabulary = new Vocabulary(options);
  }

  async hint(view: HangmanView): Promise<Result<Hint>> {
    if (view.lives === 0 || !view.letters.includes(null)) return GAME_OVER;
    const { revealed, facts, untried } = readBoard(view);
    if (untried.length === 0) return nothingFits();
    const { words, lexicons } = await this.#fitting(view, facts);
    const lexicon = lexicons.at(-1);
    if (lexicon && words.length > 0) return ok(hintFromWords(view, untried, words, lexicon));

    const move = view.keys[fallbackGuess(revealed, untried, view, lexicons)] as string;
    const letter = keyLabel(move, view.lang);
    const reason = lexicon
      ? t('No word that the coach knows fits, but {letter} is a likely letter for the gaps.', { letter })
      : t('The coach knows no words of this language, but {letter} is a likely letter for the gaps.', {
          letter,
        });
    return ok({ move, reason, optimal: false, possibilities: 0, estimated: false });
  }

  async countCandidates(view: HangmanView) {
    const { words, lexicons } = await this.#fitting(view, readBoard(view).facts);
    const source = lexicons.at(-1)?.name;
    return { possibilities: words.length, estimated: false, ...(source && { source }) };
  }

  async oversight(view: HangmanView, move: string): Promise<string | undefined> {
    const { revealed, facts } = readBoard(view);
    const whole = readCommand(move)?.argument;
    if (whole !== undefined) {
      const word = speller(view)(whole);
      // Punctuation may be left out of a guess, so only a plain word can be compared place by place.
      const comparable = [...word, ...revealed].every((key) => (key ?? 0) >= 0);
      const fits = word.length === revealed.length && facts.reduce(filterByFact, [pack(word)]).length > 0;
      return comparable && !fits ? t('That word does not fit what the board showed.') : undefined;
    }
    const { words, lexicons } = await this.#fitting(view, facts);
    const key = pack([view.keys.indexOf(move)]);
    const source = lexicons.at(-1)?.kind;
    if (!source || words.length === 0 || words.some((word) => word.includes(key))) return undefined;
    return t(
      '{source, select, list {No word in the list in play that still fitted has {letter} in it.} dictionary {No word in the English dictionary that still fitted has {letter} in it.} other {No word in the built-in pack that still fitted has {letter} in it.}}',
      {
        source,
        letter: keyLabel(move, view.lang),
      },
    );
  }

  async areEquivalent(view: HangmanView, move: string, other: string): Promise<boolean> {
    const { words } = await this.#fitting(view, readBoard(view).facts);
    // Letters that are sure to be there can be played in any order.
    const isSure = (letter: string) =>
      words.every((word) => word.includes(pack([view.keys.indexOf(letter)])));
    return words.length > 0 && isSure(other) && isSure(move);
  }

  /** The words that fit, from the last of the lexicons that were looked in. */
  async #fitting(view: HangmanView, facts: readonly Fact[]) {
    const lexicons: Lexicon[] = [];
    let words: readonly string[] = [];
    for await (const lexicon of this.#vocabulary.lexicons(view.lang)) {
      lexicons.push(lexicon);
      const all = lexicon.packedWords(view, view.letters.length);
      words = memoise(this.#caches, all, () => new CandidateCache(all, filterByFact)).after(facts);
      if (words.length > 0) break;
    }
    return { words, lexicons };
  }
}

function hintFromWords(
  view: HangmanView,
  untried: readonly number[],
  words: readonly string[],
  lexicon: Lexicon,
): Hint {
  const count = words.length;
  const index = new WordIndex(words, view.keys.length);
  const holding = index.holders;
  const commonest = minBy(untried, (key) => -(holding[key] as number));
  const steps = Math.min(count * STEPS_PER_WORD, lexicon.inPlay ? STEPS_IN_LIST : STEPS_IN_DICTIONARY);
  const isSure = holding[commonest] === count;
  const isWorthSearching = !isSure && count * MIN_STEPS_PER_WORD <= steps;
  const { key, lost, optimal } = (isWorthSearching && safestLetter(index, view.lives, steps)) || {
    key: commonest,
    lost: undefined,
    optimal: isSure,
  };

  const label = (number: number) => keyLabel(view.keys[number] as string, view.lang);
  const holders = holding[key] as number;
  const letter = label(key);
  const source = lexicon.kind;
  const sentences = [
    holders === count
      ? t(
          '{source, select, list {{count, plural, =1 {Only one word in the list in play still fits, and it has {letter} in it.} other {# words in the list in play still fit, and {letter} is in every one.}}} dictionary {{count, plural, =1 {Only one word in the English dictionary still fits, and it has {letter} in it.} other {# words in the English dictionary still fit, and {letter} is in every one.}}} other {{count, plural, =1 {Only one word in the built-in pack still fits, and it has {letter} in it.} other {# words in the built-in pack still fit, and {letter} is in every one.}}}}',
          { count, source, letter },
        )
      : t(
          '{source, select, list {{count, plural, other {# words in the list in play still fit}}, and {letter} is in {holders, number} of them.} dictionary {{count, plural, other {# words in the English dictionary still fit}}, and {letter} is in {holders, number} of them.} other {{count, plural, other {# words in the built-in pack still fit}}, and {letter} is in {holders, number} of them.}}',
          { count, source, letter, holders },
        ),
  ];
  if (holders < (holding[commonest] as number)) {
    sentences.push(
      t('{letter} is in more, but looking ahead it loses more often.', { letter: label(commonest) }),
    );
  }
  if (lost === 0 && lexicon.inPlay) sentences.push(t('Played well, this game cannot be lost.'));
  return {
    move: view.keys[key] as string,
    reason: sentences.join(' '),
    optimal: optimal && lexicon.inPlay,
    possibilities: count,
    estimated: false,
    source: lexicon.name,
  };
}
