import { groupBy } from '../../coach/collections.ts';
import type { CoachedId } from '../../coach/solver.ts';
import { printable, quoted } from '../../core/text.ts';
import { COST_UNITS } from '../../games/cost.ts';
import { formatNumber } from '../../i18n/format.ts';
import { allOf, t } from '../../i18n/messages.ts';
import { alignRight, beside, stack } from '../display/layout.ts';
import type { PlayedGame } from './match.ts';
import { type Fault, MAX_MOVES, MAX_REFUSALS } from './play-game.ts';

const WORST_GAMES_SHOWN = 3;
const MAX_DETAIL_LENGTH = 200;

export interface Entrant {
  readonly bot: string;
  readonly games: readonly PlayedGame[];
}

/** The line that `--json` prints for a bot. */
export function standingOf({ bot, games }: Entrant, optimum: number | null) {
  return {
    bot,
    games: games.length,
    won: games.filter(({ isWon }) => isWon).length,
    total: games.reduce((sum, { cost }) => sum + cost, 0),
    worst: games.reduce((most, { cost }) => Math.max(most, cost), 0),
    forfeits: games.filter(({ fault }) => fault).length,
    optimum,
  };
}

function describeFault({ kind }: Fault): string {
  switch (kind) {
    case 'exited':
      return t('It exited. A bot must go on reading until its input ends.');
    case 'timed-out':
      return t('It did not move in time. Flush its output after each move, or raise --move-timeout.');
    case 'flooded':
      return t('It wrote more than one line for a move. Send other output to standard error.');
    case 'refused':
      return t('It made {count, number} refused moves in a row.', { count: MAX_REFUSALS });
    case 'endless':
      return t('It did not finish within {count, number} moves.', { count: MAX_MOVES });
  }
}

/** A sentence for each kind of forfeit, with its first case. */
export function describeForfeits({ bot, games }: Entrant): string[] {
  return [...groupBy(games, ({ fault }) => fault?.kind).values()].flatMap((alike) => {
    const [{ secret, fault }] = alike as [PlayedGame];
    if (!fault) return [];
    const summary = t('{bot} forfeited {count, plural, one {# game} other {# games}}, first on {secret}.', {
      bot,
      count: alike.length,
      secret: quoted(secret),
    });
    const detail = fault.detail ? `\n  ${fault.detail.slice(0, MAX_DETAIL_LENGTH)}` : '';
    return `${summary} ${describeFault(fault)}${detail}`;
  });
}

function describeWorst({ bot, games }: Entrant): string {
  const worst = games
    .toSorted((a, b) => Number(a.isWon) - Number(b.isWon) || b.cost - a.cost)
    .slice(0, WORST_GAMES_SHOWN)
    .map(({ secret, cost, isWon, fault }) => {
      if (fault) return t('{secret} (forfeited)', { secret });
      return isWon ? t('{secret} ({cost, number})', { secret, cost }) : t('{secret} (lost)', { secret });
    });
  return printable(t('Worst games of {bot}: {games}', { bot, games: allOf(worst) }));
}

const decimal = (value: number, digits: number) =>
  formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** Most wins first, and then the lowest total. */
export function standingsTable(
  game: CoachedId,
  entrants: readonly Entrant[],
  optimum: number | null,
): string[] {
  const rows = entrants
    .map((entrant) => ({ entrant, ...standingOf(entrant, optimum) }))
    .sort((a, b) => b.won - a.won || a.total - b.total);
  const column = (heading: string, cell: (row: (typeof rows)[number]) => string) => {
    const cells = [heading, ...rows.map(cell)];
    return alignRight(cells);
  };
  // A total that leaves out part of a game cannot be compared with the optimum.
  const gap = (least: number) =>
    column(t('Gap'), ({ won, games, total }) => {
      const sign = total < least ? '' : '+';
      return won < games
        ? '-'
        : `${sign}${formatNumber(total - least)} (${decimal((100 * (total - least)) / least, 2)}%)`;
    });
  const table = beside([
    [t('Bot'), ...rows.map(({ bot }) => printable(bot))],
    column(t('Games'), ({ games }) => formatNumber(games)),
    column(t('Won'), ({ won }) => formatNumber(won)),
    column(t('Forfeits'), ({ forfeits }) => formatNumber(forfeits)),
    column(COST_UNITS[game].name(), ({ total }) => formatNumber(total)),
    column(t('Mean'), ({ total, games }) => decimal(total / games, 3)),
    column(t('Worst'), ({ worst }) => formatNumber(worst)),
    ...(optimum === null ? [] : [gap(optimum)]),
  ]);
  return stack(table, [
    optimum === null
      ? t('No optimum is proved for these games.')
      : t('The proven optimum is {amount}.', { amount: COST_UNITS[game].amount(optimum) }),
    ...rows.map(({ entrant }) => describeWorst(entrant)),
  ]);
}
