import { ok, type Result } from '../../core/result.ts';
import { GAME_OVER } from '../../core/session.ts';
import type { BullsView } from '../../games/bulls/rules.ts';
import { score } from '../../games/bulls/score.ts';
import { t } from '../../i18n/messages.ts';
import { characters } from '../../words/alphabet.ts';
import { memoise } from '../collections.ts';
import {
  type CandidateCount,
  type Coach,
  type Hint,
  nothingFits,
  type SolverOptions,
  withDeductions,
} from '../solver.ts';
import { type Spelling, Vocabulary } from '../vocabulary.ts';
import { sourceName } from '../word-source.ts';
import { moveName } from '../wording.ts';
import { codeIn, evidenceIn, shapeOf } from './codes.ts';
import { explainGuess, type SourcedCandidates } from './reasons.ts';
import { listStrategy, pickFitting, type Strategy, strategyFor } from './strategy.ts';
import { extended, placePermutations, stabiliser } from './symmetry.ts';

/** What fits a view, and where it was found. */
interface CandidateSet extends SourcedCandidates {
  readonly strategy: Strategy;
  /** Whether the secret is sure to be among these, and as likely to be one as another. */
  readonly whole: boolean;
}

export class BullsSolver implements Coach<BullsView> {
  readonly #vocabulary: Vocabulary;
  readonly #byShape = new Map<string, Strategy>();
  readonly #byWords = new Map<readonly Spelling[], Strategy>();

  constructor(options: SolverOptions) {
    this.#vocabulary = new Vocabulary(options);
  }

  async hint(view: BullsView): Promise<Result<Hint>> {
    const left = (view.limit ?? Number.POSITIVE_INFINITY) - view.guesses.length;
    if (left === 0 || view.guesses.at(-1)?.bulls === view.length) return GAME_OVER;
    const candidates = await this.#candidates(view);
    const { codes, possibilities, estimated } = candidates;
    const [first] = codes;
    if (!first) return nothingFits();
    const { guess, optimal: proved } =
      codes.length === 1 || left === 1
        ? { guess: first, optimal: true }
        : view.hard && view.guesses.length > 0
          ? pickFitting(shapeOf(view), codes, left)
          : candidates.strategy.pick(codes, evidenceIn(view), left);
    // The proofs assume a free choice of guess, a secret chosen by chance, and a limit that cannot be reached.
    const isFair = !view.hard && view.variant !== 'adversary';
    const optimal =
      proved && (isFair || codes.length === 1) && candidates.whole && !estimated && left >= possibilities;
    const move = guess.map((symbol) => view.symbols[symbol]).join('');
    const reason = explainGuess(view, candidates, guess, optimal).join(' ');
    const hint = { move, reason, optimal, ...countOf(view, candidates) };
    if (view.variant !== 'logic') return ok(hint);
    return ok(withDeductions(hint, (await import('../logic/bulls-deductions.ts')).bullsDeductions(view)));
  }

  async countCandidates(view: BullsView) {
    return countOf(view, await this.#candidates(view));
  }

  async areEquivalent(view: BullsView, move: string, other: string): Promise<boolean> {
    // Renaming the letters of a word gives no word.
    if (view.lang !== null) return false;
    const guesses = evidenceIn(view).map(({ code }) => code);
    const symmetries = guesses.reduce(stabiliser, placePermutations(view.length));
    return symmetries.some((symmetry) => extended(symmetry, codeIn(view, move), codeIn(view, other)));
  }

  async oversight(view: BullsView, move: string): Promise<string | undefined> {
    for (const earlier of view.guesses) {
      const would = score(characters(move), characters(earlier.guess));
      if (would.bulls === earlier.bulls && would.cows === earlier.cows) continue;
      return t(
        'It could not be the secret: {guess} would then have scored {wouldBulls, plural, one {# bull} other {# bulls}}, {wouldCows, plural, one {# cow} other {# cows}}, not {bulls, plural, one {# bull} other {# bulls}}, {cows, plural, one {# cow} other {# cows}}.',
        {
          guess: moveName(earlier.guess, view),
          wouldBulls: would.bulls,
          wouldCows: would.cows,
          bulls: earlier.bulls,
          cows: earlier.cows,
        },
      );
    }
    return undefined;
  }

  async #candidates(view: BullsView): Promise<CandidateSet> {
    const shape = shapeOf(view);
    const evidence = evidenceIn(view);
    const { lang, strict, symbols: keys } = view;
    if (lang !== null) {
      for await (const lexicon of this.#vocabulary.lexicons(lang)) {
        const words = lexicon.spellings({ lang, strict, keys }, shape.length);
        const strategy = memoise(this.#byWords, words, () => listStrategy(shape, words.filter(isCode)));
        const found = strategy.fitting(evidence);
        if (found.possibilities > 0) return { ...found, strategy, lexicon, whole: lexicon.inPlay };
      }
    }
    const name = JSON.stringify(shape);
    const strategy = this.#byShape.get(name) ?? (await strategyFor(shape));
    this.#byShape.set(name, strategy);
    return { ...strategy.fitting(evidence), strategy, whole: lang === null };
  }
}

function countOf({ lang }: BullsView, { possibilities, estimated, lexicon }: CandidateSet): CandidateCount {
  if (lang === null) return { possibilities, estimated };
  return { possibilities, estimated, source: lexicon?.name ?? sourceName('letters') };
}

function isCode(word: Spelling): boolean {
  return word.every((key, place) => key >= 0 && word.indexOf(key) === place);
}
