import type { Host } from '../../../client/host.ts';
import { type Outcome, ok, type Result, refuse } from '../../../core/result.ts';
import { findCard } from '../../../games/bingo/find-card.ts';
import { openSeries, type Series } from '../../../games/bingo/series.ts';
import { type BingoView, currentPrize } from '../../../games/bingo/view.ts';
import { msg } from '../../../i18n/messages.ts';
import { awardsOf } from '../../../play/bingo/awards.ts';
import type { CardLookup } from '../../../play/bingo/card-lookup.ts';
import { currentGame, refuseOtherGame } from '../../../play/bingo/programme/schedule.ts';
import type { CallerTable, CallTimer } from '../../bingo/caller/caller-table.ts';
import type { ChosenCards } from '../../bingo/cards/card-choice.ts';
import type { HallEvening } from './hall-evening.ts';
import { hallEvening, saveHallEvening } from './hall-evening-store.ts';

interface HallParts {
  readonly host: Host<'bingo'>;
  readonly evening: HallEvening;
  readonly view: BingoView;
  /** The cards of the room's own set-up. A programme has its own. */
  readonly chosen: Result<ChosenCards> | undefined;
  readonly timer: CallTimer;
}

/** The host's seat in a room, as the caller's screens take it. */
export function hallTable({ host, evening, view, chosen, timer }: HallParts): CallerTable {
  const { progress, current } = evening;
  const { series: id, paper = 0 } = host.room.hall ?? {};
  const planned = currentGame(progress.schedule);
  const holderOf = (card: number) => host.players.find(({ cards }) => cards.includes(card));
  const paperWinners = () => currentPrize(host.view ?? view).winners.filter(({ card }) => card <= paper);

  function series(): Result<Series> {
    const words = planned ? ok(planned.words) : chosen?.ok ? ok(chosen.value.options.words) : chosen;
    return words?.ok === false ? words : openSeries({ series: id ?? '', words: words?.value }, 0);
  }

  function cardInPlay(number: number) {
    const opened = series();
    const isHeld = (number >= 1 && number <= paper) || holderOf(number) !== undefined;
    return opened.ok && isHeld && number <= opened.value.limit ? opened.value.card(number) : undefined;
  }

  /** A paper card, or that of a phone with a flat battery. */
  function findHallCard(typed: string): CardLookup {
    const opened = series();
    const card =
      refuseOtherGame(progress.schedule, typed) ?? (opened.ok ? findCard(cardInPlay, typed) : opened);
    if (!planned) return card;
    const { books = 0 } = hallEvening(host);
    // More books than the spare ones were printed during this game, and their numbers belong to phones.
    if (card.ok && card.value.number > paper && card.value.number <= books) {
      return refuse(
        'not-in-play',
        msg('Book {number, number} plays from the next game. In this one, a phone has that card.', {
          number: card.value.number,
        }),
      );
    }
    if (!card.ok || card.value.number <= books || card.value.number > paper) return card;
    const { number } = card.value;
    return {
      ...refuse('not-in-play', msg('Card {number, number} is not among the cards in play.', { number })),
      remedy: { players: number },
    };
  }

  function play(move: string): Outcome | Promise<Outcome> {
    const [, books] = /^:players (\d+)$/.exec(move) ?? [];
    if (books && planned) {
      saveHallEvening({ ...hallEvening(host), books: Number(books) });
      return { ok: true };
    }
    // Draws made during a stall would all arrive together.
    return move === '' && host.pending !== undefined ? { ok: true } : host.play(move);
  }

  return {
    get view() {
      return host.view ?? view;
    },
    status: host.room.phase === 'ended' ? 'won' : 'playing',
    play,
    timer,
    canAmendFinishedGame: false,
    progress,
    awards: current?.awards ?? awardsOf(view, progress.game),
    cardInPlay,
    findCard: findHallCard,
    missedCalls: (card) => holderOf(card)?.missedCalls ?? 0,
    // Phones have their players' names already.
    ...(paper > 0 && {
      winnerName: evening.names[paperWinners()[0]?.card ?? 0] ?? '',
      nameWinner(typed) {
        const [latest, name] = [hallEvening(host), typed.trim()];
        // A card that wins again keeps its name, unless another is typed.
        const named = name ? paperWinners().map(({ card }) => [card, name]) : [];
        saveHallEvening({ ...latest, names: { ...latest.names, ...Object.fromEntries(named) } });
      },
    }),
  };
}
