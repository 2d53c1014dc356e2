import { ok, type Result } from '../../core/result.ts';
import type { BullsView } from '../../games/bulls/rules.ts';
import { score } from '../../games/bulls/score.ts';
import { describeScore } from '../../games/bulls/wording.ts';
import { formatNumber } from '../../i18n/format.ts';
import { characters } from '../../words/alphabet.ts';
import { amount, roughly } from '../figures.ts';
import { kept } from '../narrowing.ts';
import {
  type Coach,
  type Hint,
  nothingFits,
  nothingToSolve,
  type SolverOptions,
  type Standing,
} from '../solver.ts';
import { type Spelling, Vocabulary } from '../vocabulary.ts';
import { moveLabel } from '../wording.ts';
import { type Code, codeIn, evidenceIn, shapeOf } from './codes.ts';
import { Judge } from './judge.ts';
import { listing, type Strategy, strategyFor } from './strategy.ts';
import type { Survey } from './survey.ts';
import { extended, keeping, reorderings } from './symmetry.ts';

/** What fits a view, and where it was found. */
interface Field extends Survey {
  readonly strategy: Strategy;
  /** The words that fit. Without it, these are codes or mere runs of letters. */
  readonly source?: string;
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
    if (left === 0 || view.guesses.at(-1)?.bulls === view.length) return nothingToSolve();
    const field = await this.#field(view);
    const { codes, possibilities, estimated } = field;
    const [first] = codes;
    if (!first) return nothingFits();
    const { guess, optimal: proved } =
      codes.length === 1 || left === 1
        ? { guess: first, optimal: true }
        : field.strategy.pick(codes, evidenceIn(view), left);
    // The proofs know of no limit, so they hold only where it cannot be reached.
    const optimal = proved && field.whole && !estimated && left >= possibilities;
    const move = guess.map((symbol) => view.symbols[symbol]).join('');
    const reason =
      left === 1 && possibilities > 1 ? lastChance(view, field) : explain(view, field, guess, optimal);
    return ok({ move, reason, optimal, ...standingOf(view, field) });
  }

  async standing(view: BullsView) {
    return standingOf(view, await this.#field(view));
  }

  async areAlike(view: BullsView, move: string, other: string): Promise<boolean> {
    // Renaming the letters of a word gives no word.
    if (view.lang !== null) return false;
    const guesses = evidenceIn(view).map(({ code }) => code);
    const symmetries = guesses.reduce(keeping, reorderings(view.length));
    return symmetries.some((symmetry) => extended(symmetry, codeIn(view, move), codeIn(view, other)));
  }

  async oversight(view: BullsView, move: string): Promise<string | undefined> {
    for (const earlier of view.guesses) {
      const would = score(characters(move), characters(earlier.guess));
      if (would.bulls === earlier.bulls && would.cows === earlier.cows) continue;
      return `It could not be the secret: ${moveLabel(earlier.guess, view)} would then have scored ${describeScore(would)}, not ${describeScore(earlier)}.`;
    }
    return undefined;
  }

  async #field(view: BullsView): Promise<Field> {
    const shape = shapeOf(view);
    const evidence = evidenceIn(view);
    const { lang, strict, symbols: keys } = view;
    if (lang !== null) {
      for await (const lexicon of this.#vocabulary.lexicons(lang)) {
        const words = lexicon.spellings({ lang, strict, keys }, shape.length);
        const strategy = kept(this.#byWords, words, () => listing(shape, words.filter(isCode)));
        const found = strategy.fitting(evidence);
        if (found.possibilities > 0)
          return { ...found, strategy, source: lexicon.name, whole: lexicon.inPlay };
      }
    }
    const name = JSON.stringify(shape);
    const strategy = this.#byShape.get(name) ?? (await strategyFor(shape));
    this.#byShape.set(name, strategy);
    return { ...strategy.fitting(evidence), strategy, whole: lang === null };
  }
}

function standingOf(
  { lang }: BullsView,
  { possibilities, estimated, source = 'every run of letters' }: Field,
): Standing {
  return { possibilities, estimated, ...(lang !== null && { source }) };
}

function isCode(word: Spelling): boolean {
  return word.every((key, place) => key >= 0 && word.indexOf(key) === place);
}

/** "14 codes still fit". */
function whatFits({ lang, guesses }: BullsView, field: Field): string {
  const [one, many] = field.source
    ? [`word in ${field.source}`, `words in ${field.source}`]
    : lang === null
      ? ['code', 'codes']
      : ['run of letters', 'runs of letters'];
  const still = guesses.length > 0 ? 'still ' : '';
  const fit =
    field.possibilities === 1 && !field.estimated
      ? `only one ${one} ${still}fits`
      : `${amount(field)} ${many} ${still}fit`;
  return lang !== null && !field.source
    ? `No word that the coach knows fits, but ${fit}`
    : fit.charAt(0).toUpperCase() + fit.slice(1);
}

function lastChance(view: BullsView, field: Field): string {
  return `${whatFits(view, field)}, and with one guess left any of them is as good as another.`;
}

function explain(view: BullsView, field: Field, guess: Code, optimal: boolean): string {
  const { codes, possibilities, estimated } = field;
  if (possibilities === 1 && !estimated) return `${whatFits(view, field)}.`;
  const sizes = new Judge(shapeOf(view), codes).sizes(guess);
  const most = Math.max(...sizes);
  if (estimated || codes.length < possibilities) {
    const left = formatNumber(roughly((most * possibilities) / codes.length));
    return `${whatFits(view, field)}; by a sample of ${formatNumber(codes.length)}, this guess leaves about ${left} at most.`;
  }
  return [
    `${whatFits(view, field)}; this guess leaves at most ${formatNumber(most)}.`,
    ...(sizes.at(-1) ? [] : ['It is not one of them: it is there to tell them apart.']),
    ...(optimal ? ['No guess wins sooner on average.'] : []),
  ].join(' ');
}
