import { type Literal, not } from './constraints.ts';
import { type Bound, type Step, spokenSteps } from './steps.ts';

/** One step of a logic puzzle's solution. */
export interface Deduction {
  /** In the interface's language. */
  readonly text: string;
  /** The symbols or tiles that it shows to be no part of the secret, as a pencil would cross them out. */
  readonly ruledOut: readonly string[];
  /** The symbols or tiles that it shows to be part of the secret. */
  readonly confirmed: readonly string[];
}

/** A game's sentences for the parts of a step. */
export interface StepWording<Source> {
  /** What one constraint requires or allows, given what is known. */
  bound(bound: Bound<Source>): string;
  /** Links two bounds that are compared: at most `count` of the literals that they share are true. */
  overlap?(shared: readonly Literal[], count: number): string;
  conclusions(literals: readonly Literal[]): string;
  /** One sentence for both of those, where the game has one. */
  whole?(step: Step<Source>): string | undefined;
  supposition(literal: Literal): string;
  /** That the bound cannot be met. */
  contradiction(bound: Bound<Source>): string;
}

export function describeStep<Source>(step: Step<Source>, wording: StepWording<Source>): string {
  const { bounds, conclusions, chain } = step;
  const reasons = chain
    ? [
        ...conclusions.map((literal) => wording.supposition(not(literal))),
        ...spokenSteps(chain).map((link) => describeStep(link, wording)),
        ...bounds.map(wording.contradiction),
      ]
    : [...bounds.map(wording.bound), ...describeOverlap(bounds, wording)];
  return (!chain && wording.whole?.(step)) || [...reasons, wording.conclusions(conclusions)].join(' ');
}

function describeOverlap<Source>(
  bounds: readonly Bound<Source>[],
  { overlap }: StepWording<Source>,
): string[] {
  const [need, room] = bounds;
  if (!overlap || !need || room?.constraint.role !== 'clue' || need.side === room.side) return [];
  return [
    overlap(
      need.open.filter((literal) => room.open.includes(literal)),
      room.count,
    ),
  ];
}
