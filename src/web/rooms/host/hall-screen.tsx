import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Host } from '../../../client/host.ts';
import type { Result } from '../../../core/result.ts';
import type { Card } from '../../../games/bingo/card.ts';
import { findCard } from '../../../games/bingo/find-card.ts';
import { openSeries } from '../../../games/bingo/series.ts';
import { type BingoView, hasOpenClaim, latestWonPrize } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { describeClaim } from '../../../play/bingo/announcements.ts';
import type { RoomState } from '../../../rooms/protocol.ts';
import { CallScreen } from '../../bingo/caller/call-screen.tsx';
import type { CallerTable } from '../../bingo/caller/caller-table.ts';
import { sayBingo, sayChange, sayOpening, stopSpeaking } from '../../bingo/caller/speech.ts';
import { type ChosenCards, useChosenCards } from '../../bingo/cards/card-choice.ts';
import { Button } from '../../ui/button.tsx';
import { useHallTimer } from './hall-timer.ts';
import { askToEnd, EndedControls } from './round-controls.tsx';
import type { ScreenProps } from './screen.ts';

/** The caller's screen, on the host's seat in a room. */
export function HallScreen(props: ScreenProps<'bingo'>) {
  const { host, form } = props;
  const { room } = host;
  const view = host.view as BingoView;
  const chosen = useChosenCards(form.hall.choice);
  const isEnded = room.phase === 'ended';
  useSpeech(room, view);

  const table: CallerTable = {
    get view() {
      return host.view ?? view;
    },
    status: isEnded ? 'won' : 'playing',
    // Draws made during a stall would all arrive together.
    play: (move) => (move === '' && host.pending !== undefined ? { ok: true } : host.play(move)),
    timer: useHallTimer(host),
    canAmendFinishedGame: false,
    findCard: (typed) => findHallCard(host, chosen, typed),
    missedCalls: (card) => host.players.find(({ cards }) => cards.includes(card))?.missedCalls ?? 0,
  };
  const won = latestWonPrize(view);
  return (
    <CallScreen
      key={room.round}
      table={table}
      news={[won && describeClaim(won, room.hall?.holders), isEnded && t('The game is over.')]
        .filter(Boolean)
        .join(' ')}
      speaksUnprompted={!isEnded}
      moreControls={<Button onClick={() => askToEnd(host)}>{t('End game')}</Button>}
      nextGame={<EndedControls {...props} />}
    />
  );
}

/** A paper card, or that of a phone with a flat battery. `chosen` has the words of word cards. */
function findHallCard(
  host: Host<'bingo'>,
  chosen: Result<ChosenCards> | undefined,
  typed: string,
): Result<Card> {
  if (chosen?.ok === false) return chosen;
  const { series: id, paper = 0 } = host.room.hall ?? {};
  const series = openSeries({ series: id ?? '', words: chosen?.value.options.words }, 0);
  if (!series.ok) return series;
  const isInPlay = (number: number) =>
    (number >= 1 && number <= paper) || host.players.some(({ cards }) => cards.includes(number));
  return findCard((number) => (isInPlay(number) ? series.value.card(number) : undefined), typed);
}

function useSpeech({ round, hall }: RoomState, view: BingoView): void {
  const spoken = useRef<{ view: BingoView; round: number }>(undefined);
  useLayoutEffect(() => stopSpeaking, []);
  useLayoutEffect(() => {
    const before = spoken.current?.round === round ? spoken.current.view : undefined;
    spoken.current = { view, round };
    if (before && hasOpenClaim(view) && !hasOpenClaim(before)) sayBingo();
    else if (before) sayChange(view, before, (prize) => describeClaim(prize, hall?.holders));
    else if (view.called.length === 0) sayOpening(view);
  }, [view, round]);
}
