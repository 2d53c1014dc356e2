import { nameCode } from '../../games/bulls/peg-names.ts';
import type { BullsView } from '../../games/bulls/rules.ts';
import { allOf, anyOf, t } from '../../i18n/messages.ts';
import { type BullsFact, type BullsSource, bullsSystem, CodeFacts } from './bulls-model.ts';
import { factOf, isPositive, knowing, type Literal } from './constraints.ts';
import { type Deduction, describeStep, type StepWording } from './deduction.ts';
import { type Bound, solutionSteps } from './steps.ts';

const isPresence = (fact: BullsFact) => 'copies' in fact && fact.copies === 1;
const symbolsOf = (facts: readonly BullsFact[]) => [...new Set(facts.map(({ symbol }) => symbol))];

/** Gives a code or a symbol as a sentence names it. */
type Namer = (code: string) => string;

/** A label in a list. It is headed by the symbol, so no sentence has to inflect it. */
function itemOf(fact: BullsFact): string {
  const { symbol } = fact;
  if ('place' in fact) return t('{symbol} in place {place}', { symbol, place: fact.place + 1 });
  return fact.copies === 1
    ? symbol
    : t('{symbol} ({copy, selectordinal, two {#nd} few {#rd} other {#th}} copy)', {
        symbol,
        copy: fact.copies,
      });
}

function describeBound(
  { constraint, side, count }: Bound<BullsSource>,
  open: readonly BullsFact[],
  name: Namer,
): string {
  const { source } = constraint;
  const items = allOf(open.map(itemOf));
  switch (source.kind) {
    case 'matches': {
      const guess = name(source.clue.guess);
      const right = constraint.min;
      if (count === 0) {
        return t(
          '{guess} has {right, plural, one {# right symbol, and it is} other {# right symbols, and they are}} already known.',
          { guess, right },
        );
      }
      if (right === constraint.literals.length) return t('Every symbol of {guess} is right.', { guess });
      if (count === open.length) {
        return t(
          '{guess} has {right, plural, one {# right symbol} other {# right symbols}}, and just that many are not ruled out.',
          { guess, right },
        );
      }
      return count === right
        ? t('{guess} has {right, plural, one {# right symbol} other {# right symbols}} among {items}.', {
            guess,
            right,
            items,
          })
        : t(
            '{guess} has {count, plural, one {# more right symbol} other {# more right symbols}} among {items}.',
            {
              guess,
              count,
              items,
            },
          );
    }
    case 'bulls': {
      const { bulls } = source.clue;
      const guess = name(source.clue.guess);
      if (bulls === 0) return t('{guess} has no bulls.', { guess });
      if (count === 0) {
        return t(
          '{guess} has {bulls, plural, one {# bull, and it is} other {# bulls, and they are}} already known.',
          {
            guess,
            bulls,
          },
        );
      }
      return count === open.length
        ? t(
            '{guess} has {bulls, plural, one {# bull} other {# bulls}}, and just that many of its places are not ruled out.',
            { guess, bulls },
          )
        : t('{guess} still needs {count, plural, one {# bull} other {# bulls}} among {items}.', {
            guess,
            count,
            items,
          });
    }
    case 'no-cows':
      return t('{guess} has no cows, so its {symbol} is either in the right place or out.', {
        guess: name(source.clue.guess),
        symbol: name(source.symbol),
      });
    case 'length':
      if (count === 0) return t('All the symbols of the code are known.');
      if (count === open.length) return t('Every other symbol is ruled out.');
      return side === 'max'
        ? t('The code has room for only {count, plural, one {# more symbol} other {# more symbols}}.', {
            count,
          })
        : t('The code still needs {count, plural, one {# symbol} other {# symbols}} from {items}.', {
            count,
            items,
          });
    case 'place':
      return t('Place {place} can only hold {symbols}.', {
        place: source.place + 1,
        symbols: anyOf(symbolsOf(open)),
      });
    case 'symbol':
      return t('Every other place is ruled out for {symbol}.', { symbol: name(source.symbol) });
  }
}

function describeContradiction({ constraint: { source } }: Bound<BullsSource>, name: Namer): string {
  if ('clue' in source) {
    return t(
      'But then {guess} could not score {bulls, plural, one {# bull} other {# bulls}}, {cows, plural, one {# cow} other {# cows}}.',
      {
        guess: name(source.clue.guess),
        bulls: source.clue.bulls,
        cows: source.clue.cows,
      },
    );
  }
  if (source.kind === 'length') return t('But then the code would have the wrong number of symbols.');
  return source.kind === 'place'
    ? t('But then place {place} would not hold exactly one symbol.', { place: source.place + 1 })
    : t('But then {symbol} would not fit the places left for it.', { symbol: name(source.symbol) });
}

function describeConclusions(holding: readonly BullsFact[], failing: readonly BullsFact[]): string {
  const sentences: string[] = [];
  if (holding.length > 0) {
    const items = allOf(holding.map(itemOf));
    sentences.push(
      holding.some((fact) => 'place' in fact)
        ? t('So the code has {items}.', { items })
        : t('So {items} {count, plural, one {is} other {are}} in.', { items, count: holding.length }),
    );
  }
  // With no second copy of a symbol, it goes without saying that there is no third.
  const isImplied = (fact: BullsFact) =>
    'copies' in fact &&
    [...failing, ...holding].some(
      (other) =>
        other.symbol === fact.symbol &&
        ('place' in other ? holding.includes(other) : other.copies < fact.copies),
    );
  const items = failing.filter((fact) => !isImplied(fact)).map(itemOf);
  if (items.length > 0) sentences.push(t('That rules out {items}.', { items: allOf(items) }));
  return sentences.join(' ');
}

function describeSupposition(fact: BullsFact, isTrue: boolean): string {
  const { symbol } = fact;
  if ('place' in fact) {
    const place = fact.place + 1;
    return isTrue
      ? t('Suppose the code has {symbol} in place {place}.', { symbol, place })
      : t('Suppose the code does not have {symbol} in place {place}.', { symbol, place });
  }
  const { copies } = fact;
  return isTrue
    ? t(
        '{copies, plural, =1 {Suppose the code has {symbol}.} other {Suppose the code has {symbol} at least # times.}}',
        { symbol, copies },
      )
    : t(
        '{copies, plural, =1 {Suppose the code does not have {symbol}.} other {Suppose the code has {symbol} fewer than # times.}}',
        { symbol, copies },
      );
}

export function bullsDeductions(view: BullsView): Deduction[] {
  const numbering = new CodeFacts(view);
  const name: Namer = (code) => nameCode(code, view.symbols);
  const factAt = (literal: Literal) => numbering.read(factOf(literal));
  /** The fact, with its symbol named for a sentence. */
  const read = (literal: Literal) => ({ ...factAt(literal), symbol: name(factAt(literal).symbol) });
  const holding = (literals: readonly Literal[]) => literals.filter(isPositive).map(read);
  const failing = (literals: readonly Literal[]) => literals.filter((one) => !isPositive(one)).map(read);
  const wording: StepWording<BullsSource> = {
    bound: (bound) => describeBound(bound, bound.open.map(read), name),
    overlap: (shared, count) =>
      t('They share {items}, so at most {count} of those can be right.', {
        items: allOf(shared.map(read).map(itemOf)),
        count,
      }),
    conclusions: (literals) => describeConclusions(holding(literals), failing(literals)),
    whole({ bounds: [bound], conclusions }) {
      const source = bound?.constraint.source;
      if (source?.kind === 'symbol' && failing(conclusions).some(isPresence)) {
        return t('No place is left for {symbol}, so it is out.', { symbol: name(source.symbol) });
      }
      if (source?.kind !== 'matches' || bound?.constraint.max !== 0) return undefined;
      const symbols = symbolsOf(failing(conclusions));
      return t('{guess} scores nothing, so {symbols} {count, plural, one {is} other {are}} out.', {
        guess: name(source.clue.guess),
        symbols: allOf(symbols),
        count: symbols.length,
      });
    },
    supposition: (literal) => describeSupposition(read(literal), isPositive(literal)),
    contradiction: (bound) => describeContradiction(bound, name),
  };
  const presentIn = (literals: readonly Literal[]) => symbolsOf(literals.map(factAt).filter(isPresence));
  const system = bullsSystem(view);
  return (solutionSteps(system, knowing(system)) ?? []).map((step) => ({
    text: describeStep(step, wording),
    ruledOut: presentIn(step.conclusions.filter((literal) => !isPositive(literal))),
    confirmed: presentIn(step.conclusions.filter(isPositive)),
  }));
}
