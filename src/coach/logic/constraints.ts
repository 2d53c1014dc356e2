// A logic puzzle is a set of yes-or-no facts, and constraints on how many of some of them hold.

/** Twice a fact's number says that it holds, and one more than that says that it does not. */
export type Literal = number;

export const holds = (fact: number): Literal => fact * 2;
export const not = (literal: Literal): Literal => literal ^ 1;
export const factOf = (literal: Literal): number => literal >> 1;
export const isPositive = (literal: Literal): boolean => (literal & 1) === 0;

/** From `min` to `max` of the literals are true. */
export interface Constraint<Source = unknown> {
  readonly literals: readonly Literal[];
  readonly min: number;
  readonly max: number;
  /** The clue or rule that it comes from, for the wording. */
  readonly source: Source;
  /**
   * `clue` and `rule` may be compared with each other, and `total` counts the whole secret.
   * `detail` is used only alone. What follows from the `max` of an `obvious` or `place` one goes without saying.
   */
  readonly role: 'clue' | 'rule' | 'total' | 'detail' | 'obvious' | 'place';
}

export interface System<Source = unknown> {
  readonly facts: number;
  /** The secret is the `size` facts that hold among the first `facts`. */
  readonly answer: { readonly facts: number; readonly size: number };
  readonly constraints: readonly Constraint<Source>[];
}

/** For each literal, 1 where it is known to be true. */
export type Knowledge = Uint8Array;

export function knowing({ facts }: System, literals: readonly Literal[] = []): Knowledge {
  const known = new Uint8Array(facts * 2);
  for (const literal of literals) known[literal] = 1;
  return known;
}

export function isOpen(known: Knowledge, literal: Literal): boolean {
  return !known[literal] && !known[literal ^ 1];
}

/** The facts of the secret that are known so far. */
export function answerIn({ answer }: System, known: Knowledge): number[] {
  const facts: number[] = [];
  for (let fact = 0; fact < answer.facts; fact++) if (known[holds(fact)]) facts.push(fact);
  return facts;
}

export function isSolved(system: System, known: Knowledge): boolean {
  return answerIn(system, known).length === system.answer.size;
}

/** `min` or `max` where that bound decides all the open literals. `under` and `over` are contradictions. */
export type Verdict = 'min' | 'max' | 'under' | 'over' | undefined;

export function verdictOf({ literals, min, max }: Constraint, known: Knowledge): Verdict {
  let sure = 0;
  let possible = literals.length;
  for (let index = 0; index < literals.length; index++) {
    const literal = literals[index] as number;
    sure += known[literal] as number;
    possible -= known[literal ^ 1] as number;
  }
  if (sure > max) return 'over';
  if (possible < min) return 'under';
  if (sure === possible) return undefined;
  if (sure === max) return 'max';
  return possible === min ? 'min' : undefined;
}

/** Adds all that follows from one constraint at a time. False if that leads to a contradiction. */
export function propagate({ constraints }: System, known: Knowledge): boolean {
  for (let next = 0, quiet = 0; quiet < constraints.length; next = (next + 1) % constraints.length) {
    const constraint = constraints[next] as Constraint;
    const verdict = verdictOf(constraint, known);
    quiet = verdict ? 1 : quiet + 1;
    if (verdict === undefined) continue;
    if (verdict === 'under' || verdict === 'over') return false;
    for (const literal of constraint.literals) {
      if (isOpen(known, literal)) known[verdict === 'min' ? literal : not(literal)] = 1;
    }
  }
  return true;
}

const MAX_BRANCHES = 5000;

/** Whether exactly one secret fits, by backtracking. Undefined if that takes too many branches to tell. */
export function hasOneSolution(system: System): boolean | undefined {
  let solutions = 0;
  let branches = 0;
  const search = (known: Knowledge): void => {
    if (solutions > 1 || ++branches > MAX_BRANCHES || !propagate(system, known)) return;
    const literal = literalToTry(system, known);
    if (literal === undefined) return void solutions++;
    const supposed = known.slice();
    supposed[literal] = 1;
    search(supposed);
    known[not(literal)] = 1;
    search(known);
  };
  search(knowing(system));
  return solutions < 2 && branches > MAX_BRANCHES ? undefined : solutions === 1;
}

/** From the unmet constraint with the fewest literals to spare, which keeps the search narrow. */
function literalToTry({ constraints, facts }: System, known: Knowledge): Literal | undefined {
  let best: Literal | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const { literals, min, role } of constraints) {
    if (role === 'obvious' || role === 'detail') continue;
    let needed = min;
    let open = 0;
    let last = 0;
    for (const literal of literals) {
      if (known[literal]) needed--;
      else if (!known[literal ^ 1]) [open, last] = [open + 1, literal];
    }
    if (needed > 0 && open - needed < fewest) [best, fewest] = [last, open - needed];
  }
  for (let fact = 0; best === undefined && fact < facts; fact++) {
    if (isOpen(known, holds(fact))) best = holds(fact);
  }
  return best;
}
