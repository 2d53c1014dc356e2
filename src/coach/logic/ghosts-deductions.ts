import { columnName, tileName } from '../../games/ghosts/board.ts';
import type { GhostsView } from '../../games/ghosts/rules.ts';
import { allOf, anyOf, t } from '../../i18n/messages.ts';
import { tileAt } from '../ghosts/boards.ts';
import { factOf, holds, isPositive, knowing, type Literal } from './constraints.ts';
import { type Deduction, describeStep, type StepWording } from './deduction.ts';
import { type GhostsSource, ghostsSystem } from './ghosts-model.ts';
import { type Bound, solutionSteps } from './steps.ts';

function lineOf({ kind, index }: Extract<GhostsSource, { index: number }>) {
  return { kind, line: kind === 'row' ? String(index + 1) : columnName(index) };
}

function describeBound({ constraint: { source }, side, count }: Bound<GhostsSource>, open: string[]): string {
  if (source.kind === 'treat') {
    return t('The candy at {tile} needs a ghost, which can only be at {tiles}.', {
      tile: source.tile,
      tiles: anyOf(open),
    });
  }
  if ('tile' in source) return t('{tile} is empty, so no ghost touches it.', { tile: source.tile });
  if (source.kind === 'total') {
    if (side === 'min' && count === open.length) {
      return t(
        '{count, plural, one {Only one tile is left for the last ghost.} other {Only # tiles are left for the last # ghosts.}}',
        { count },
      );
    }
    return side === 'max'
      ? t(
          '{count, plural, =0 {That is all the ghosts.} one {Only # ghost is left to place.} other {Only # ghosts are left to place.}}',
          { count },
        )
      : t('{count, plural, one {# more ghost} other {# more ghosts}} must be among {tiles}.', {
          count,
          tiles: allOf(open),
        });
  }
  const { kind, line } = lineOf(source);
  if (side === 'min') {
    return t(
      '{kind, select, row {Row {line}} other {Column {line}}} needs a ghost, which can only be at {tiles}.',
      {
        kind,
        line,
        tiles: anyOf(open),
      },
    );
  }
  return count === 0
    ? t('{kind, select, row {Row {line}} other {Column {line}}} already has its ghost.', { kind, line })
    : t('{kind, select, row {Row {line}} other {Column {line}}} can hold only one ghost.', { kind, line });
}

function describeContradiction({ constraint: { source }, side }: Bound<GhostsSource>): string {
  if (source.kind === 'treat')
    return t('But then no ghost could touch the candy at {tile}.', { tile: source.tile });
  if ('tile' in source) return t('But then {tile} would not be as it shows.', { tile: source.tile });
  if (source.kind === 'total') {
    return side === 'max'
      ? t('But then there would be too many ghosts.')
      : t('But then there would be no room for all the ghosts.');
  }
  const { kind, line } = lineOf(source);
  return side === 'max'
    ? t('But then {kind, select, row {row {line}} other {column {line}}} would have two ghosts.', {
        kind,
        line,
      })
    : t('But then {kind, select, row {row {line}} other {column {line}}} would have no ghost.', {
        kind,
        line,
      });
}

/** The steps from the clues, and the ghosts that are already found, to the other ghosts. */
export function ghostsDeductions(view: GhostsView): Deduction[] {
  const nameOf = (literal: Literal) => tileName(tileAt(view.tiles.length, factOf(literal)));
  const ghostsIn = (literals: readonly Literal[]) => literals.filter(isPositive).map(nameOf);
  const clearIn = (literals: readonly Literal[]) => literals.filter((one) => !isPositive(one)).map(nameOf);
  const wording: StepWording<GhostsSource> = {
    bound: (bound) => describeBound(bound, bound.open.map(nameOf)),
    conclusions(literals) {
      const [ghosts, clear] = [ghostsIn(literals), clearIn(literals)];
      const found = t('So {tiles} {count, plural, one {hides a ghost} other {hide ghosts}}.', {
        tiles: allOf(ghosts),
        count: ghosts.length,
      });
      const ruledOut = t('That rules out {items}.', { items: allOf(clear) });
      return [...(ghosts.length > 0 ? [found] : []), ...(clear.length > 0 ? [ruledOut] : [])].join(' ');
    },
    supposition: (literal) =>
      isPositive(literal)
        ? t('Suppose {tile} hides a ghost.', { tile: nameOf(literal) })
        : t('Suppose {tile} hides no ghost.', { tile: nameOf(literal) }),
    contradiction: describeContradiction,
  };
  const system = ghostsSystem(view);
  const found = view.tiles.flat().flatMap((kind, number) => (kind === 'ghost' ? holds(number) : []));
  return (solutionSteps(system, knowing(system, found)) ?? []).map((step) => ({
    text: describeStep(step, wording),
    ruledOut: clearIn(step.conclusions),
    confirmed: ghostsIn(step.conclusions),
  }));
}
