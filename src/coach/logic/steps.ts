import type { Difficulty } from '../../games/variants.ts';
import {
  answerIn,
  type Constraint,
  factOf,
  holds,
  isOpen,
  isSolved,
  type Knowledge,
  type Literal,
  not,
  propagate,
  type System,
  verdictOf,
} from './constraints.ts';

// Solves a puzzle as a person does, always with the simplest technique that makes progress.
// Seeds and daily puzzles depend on the grades that this gives, so fixtures freeze it.

/** One side of a constraint as it stands: at least, or at most, `count` more of the `open` literals. */
export interface Bound<Source> {
  readonly constraint: Constraint<Source>;
  readonly side: 'min' | 'max';
  readonly count: number;
  readonly open: readonly Literal[];
}

export interface Step<Source> {
  /** Easy uses one constraint, medium compares several, and hard follows a supposition to a contradiction. */
  readonly difficulty: Difficulty;
  /** What it reasons from. In a hard step, the bound that the supposition breaks. */
  readonly bounds: readonly Bound<Source>[];
  readonly conclusions: readonly Literal[];
  /** The facts that it relies on. */
  readonly premises: readonly number[];
  /** In a hard step, what would follow from the opposite of its conclusion. */
  readonly chain?: readonly Step<Source>[];
}

/** More steps than this are too many to follow in the head. */
export const MAX_CHAIN = 4;

function isObvious({ difficulty, bounds: [bound] }: Step<unknown>): boolean {
  const role = bound?.constraint.role;
  return difficulty === 'easy' && bound?.side === 'max' && (role === 'obvious' || role === 'place');
}

export function spokenSteps<Source>(steps: readonly Step<Source>[] = []): Step<Source>[] {
  return steps.filter((step) => !isObvious(step));
}

function boundOf<Source>(
  constraint: Constraint<Source>,
  side: 'min' | 'max',
  known: Knowledge,
): Bound<Source> {
  let count = constraint[side];
  const open: Literal[] = [];
  for (const literal of constraint.literals) {
    if (known[literal]) count--;
    else if (!known[not(literal)]) open.push(literal);
  }
  return { constraint, side, count, open };
}

function stepFrom<Source>(
  difficulty: Difficulty,
  bounds: readonly Bound<Source>[],
  conclusions: readonly Literal[],
  known: Knowledge,
): Step<Source> {
  const premises: number[] = [];
  for (const { constraint, side } of bounds) {
    for (const literal of constraint.literals) {
      const isUsed =
        difficulty === 'easy' ? known[side === 'max' ? literal : not(literal)] : !isOpen(known, literal);
      if (isUsed) premises.push(factOf(literal));
    }
  }
  return { difficulty, bounds, conclusions, premises };
}

/** A step from one constraint. One with no conclusions is a contradiction. */
function easyStep<Source>({ constraints }: System<Source>, known: Knowledge): Step<Source> | undefined {
  let found: [Constraint<Source>, 'min' | 'max'] | undefined;
  for (const constraint of constraints) {
    const verdict = verdictOf(constraint, known);
    if (verdict === undefined) continue;
    if (verdict === 'under' || verdict === 'over') {
      return stepFrom('easy', [boundOf(constraint, verdict === 'under' ? 'min' : 'max', known)], [], known);
    }
    const { role } = constraint;
    if (verdict === 'max' && (role === 'obvious' || role === 'place')) {
      found = [constraint, verdict];
      break;
    }
    if (!found || (role === 'clue' && found[0].role !== 'clue')) found = [constraint, verdict];
  }
  if (!found) return undefined;
  const bound = boundOf(found[0], found[1], known);
  return stepFrom('easy', [bound], bound.side === 'min' ? bound.open : bound.open.map(not), known);
}

const without = (literals: readonly Literal[], others: readonly Literal[]) =>
  literals.filter((literal) => !others.includes(literal));

function mediumStep<Source>({ constraints }: System<Source>, known: Knowledge): Step<Source> | undefined {
  const comparable = constraints.filter(({ role }) => role !== 'obvious' && role !== 'detail');
  const [needs, rooms] = (['min', 'max'] as const).map((side) =>
    comparable
      .map((constraint) => boundOf(constraint, side, known))
      .filter(({ count, open }) => count > 0 && count < open.length),
  ) as [Bound<Source>[], Bound<Source>[]];

  // What one needs beyond the room that another leaves in their overlap must come from outside the overlap.
  for (const need of needs) {
    for (const room of rooms) {
      if (need.count < room.count || need.constraint === room.constraint) continue;
      const outside = without(need.open, room.open);
      if (outside.length !== need.count - room.count) continue;
      const conclusions = [...outside, ...without(room.open, need.open).map(not)];
      if (conclusions.length > 0) return stepFrom('medium', [need, room], conclusions, known);
    }
  }
  return sumStep(needs, rooms, known) ?? sumStep(rooms, needs, known);
}

/** Clues that do not overlap, and that together use up the whole secret's count or leave just enough for the rest. */
function sumStep<Source>(
  parts: readonly Bound<Source>[],
  wholes: readonly Bound<Source>[],
  known: Knowledge,
): Step<Source> | undefined {
  const total = wholes.find(({ constraint }) => constraint.role === 'total');
  if (!total) return undefined;
  const clues = parts.filter(({ constraint }) => constraint.role === 'clue');
  const extend = (
    chosen: Bound<Source>[],
    from: number,
    rest: readonly Literal[],
    left: number,
  ): Step<Source> | undefined => {
    if (rest.length > 0 && left === (total.side === 'max' ? 0 : rest.length)) {
      return stepFrom('medium', [...chosen, total], total.side === 'max' ? rest.map(not) : rest, known);
    }
    for (let index = from; index < clues.length && left > 0; index++) {
      const clue = clues[index] as Bound<Source>;
      if (!clue.open.every((literal) => rest.includes(literal))) continue;
      const step = extend([...chosen, clue], index + 1, without(rest, clue.open), left - clue.count);
      if (step) return step;
    }
    return undefined;
  };
  return extend([], 0, total.open, total.count);
}

/** Of the suppositions that fail, a short one that reveals most. */
function hardStep<Source>(system: System<Source>, known: Knowledge): Step<Source> | undefined {
  const failing: { conclusion: Literal; gain: number }[] = [];
  for (let literal = 0; literal < known.length; literal++) {
    if (!isOpen(known, literal) || propagate(system, withLiteral(known, literal))) continue;
    const after = withLiteral(known, not(literal));
    propagate(system, after);
    failing.push({ conclusion: not(literal), gain: countKnown(after) });
  }
  let shortest: Step<Source> | undefined;
  for (const { conclusion } of failing.sort((a, b) => b.gain - a.gain)) {
    const step = refutation(system, known, conclusion);
    const { length } = spokenSteps(step.chain);
    if (length <= MAX_CHAIN) return step;
    if (!shortest || length < spokenSteps(shortest.chain).length) shortest = step;
  }
  return shortest;
}

export function countKnown(known: Knowledge): number {
  let count = 0;
  for (let literal = 0; literal < known.length; literal++) count += known[literal] as number;
  return count;
}

function withLiteral(known: Knowledge, literal: Literal): Knowledge {
  const copy = known.slice();
  copy[literal] = 1;
  return copy;
}

/** The opposite of `conclusion` must lead to a contradiction by easy steps. */
function refutation<Source>(system: System<Source>, known: Knowledge, conclusion: Literal): Step<Source> {
  const supposed = withLiteral(known, not(conclusion));
  const steps: Step<Source>[] = [];
  let step = easyStep(system, supposed) as Step<Source>;
  while (step.conclusions.length > 0) {
    steps.push(step);
    for (const literal of step.conclusions) supposed[literal] = 1;
    step = easyStep(system, supposed) as Step<Source>;
  }
  const needed = new Set(step.premises);
  const chain = stepsLeadingTo(needed, steps).map((link) => ({
    ...link,
    conclusions: link.conclusions.filter((literal) => needed.has(factOf(literal))),
  }));
  const premises = [...needed].filter((fact) => !isOpen(known, holds(fact)));
  return { difficulty: 'hard', bounds: step.bounds, conclusions: [conclusion], premises, chain };
}

/** The steps that the `needed` facts depend on. It adds their premises to `needed`. */
function stepsLeadingTo<Source>(needed: Set<number>, steps: readonly Step<Source>[]): Step<Source>[] {
  return steps
    .toReversed()
    .filter(({ conclusions, premises }) => {
      if (!conclusions.some((literal) => needed.has(factOf(literal)))) return false;
      for (const fact of premises) needed.add(fact);
      return true;
    })
    .reverse();
}

/** Adds to `known` all that easy steps give, or easy and medium steps. It records nothing, for speed. */
export function advance(system: System, known: Knowledge, hardest: 'easy' | 'medium'): void {
  while (propagate(system, known) && hardest === 'medium' && !isSolved(system, known)) {
    const step = mediumStep(system, known);
    if (!step) return;
    for (const literal of step.conclusions) known[literal] = 1;
  }
}

/** The steps from `start` to the secret, without those that lead nowhere. Undefined if the techniques get stuck. */
export function solutionSteps<Source>(system: System<Source>, start: Knowledge): Step<Source>[] | undefined {
  const known = start.slice();
  const steps: Step<Source>[] = [];
  while (!isSolved(system, known)) {
    const step = easyStep(system, known) ?? mediumStep(system, known) ?? hardStep(system, known);
    if (!step?.conclusions.length) return undefined;
    for (const literal of step.conclusions) known[literal] = 1;
    steps.push(step);
  }
  return spokenSteps(inTellingOrder(stepsLeadingTo(new Set(answerIn(system, known)), steps)));
}

/** Puts off each step that only reads a clue until another needs it, so that hints come to the point. */
function inTellingOrder<Source>(steps: readonly Step<Source>[]): Step<Source>[] {
  const told = new Set<Step<Source>>();
  const tell = (step: Step<Source>): void => {
    if (told.has(step)) return;
    for (const earlier of steps) {
      if (earlier.conclusions.some((literal) => step.premises.includes(factOf(literal)))) tell(earlier);
    }
    told.add(step);
  };
  const canWait = (step: Step<Source>) => isObvious(step) || step.bounds[0]?.constraint.max === 0;
  for (const step of steps) if (step.chain || !canWait(step)) tell(step);
  return [...told];
}
