import { useLayoutEffect, useRef } from 'preact/hooks';
import { type BingoView, hasOpenClaim, latestWonPrize } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { describeClaim } from '../../../play/bingo/announcements.ts';
import { stageOf } from '../../../play/bingo/programme/schedule.ts';
import { startProgress } from '../../../play/bingo/progress.ts';
import type { RoomState } from '../../../rooms/protocol.ts';
import { useAudience } from '../../bingo/audience/channel.ts';
import type { Joining } from '../../bingo/audience/scene.ts';
import { BetweenScreen } from '../../bingo/caller/between-screen.tsx';
import { CallScreen } from '../../bingo/caller/call-screen.tsx';
import { nextCardsInBooks } from '../../bingo/caller/next-cards.ts';
import { nextItemLabel } from '../../bingo/caller/next-item.ts';
import { sayBingo, sayChange, sayOpening, stopSpeaking } from '../../bingo/caller/speech.ts';
import { useChosenCards } from '../../bingo/cards/card-choice.ts';
import { Button } from '../../ui/button.tsx';
import { ActionButton } from '../action-button.tsx';
import { showRefusal } from '../actions.ts';
import { shortAddress } from './addresses.ts';
import { isRecordOpen } from './hall-buttons.tsx';
import { type HallEvening, holderNames, isInPlay, isOffProgramme } from './hall-evening.ts';
import { useRecordedEvening } from './hall-evening-store.ts';
import { hallSetup } from './hall-form.ts';
import { extendHallInterval, moveHallOn, startGame } from './hall-programme.ts';
import { hallTable } from './hall-table.ts';
import { useHallTimer } from './hall-timer.ts';
import { useLinks } from './invitation.tsx';
import { Lobby } from './lobby.tsx';
import { askToEnd, EndedControls } from './round-controls.tsx';
import type { ScreenProps } from './screen.ts';

interface HallProps extends ScreenProps<'bingo'> {
  readonly evening: HallEvening;
  readonly joining: Joining;
}

/** The caller's screens, on the host's seat in a room. */
export function HallScreen(props: ScreenProps<'bingo'>) {
  const { host } = props;
  const { room, view } = host;
  const { link } = useLinks(host);
  const joining = { code: room.code, link, address: link && shortAddress(link) };
  const saved = useRecordedEvening(host);
  const evening = isOffProgramme(saved, room)
    ? { ...saved, progress: startProgress(), current: undefined }
    : saved;
  const all = { ...props, evening, joining };
  if (evening.progress.schedule && !isInPlay(evening, room)) return <HallBetweenGames {...all} />;
  return view && room.phase !== 'lobby' ? (
    <HallGame key={room.round} {...all} view={view} />
  ) : (
    <HallLobby {...all} />
  );
}

function HallLobby(props: HallProps) {
  useAudience({ progress: startProgress(), joining: props.joining });
  return <Lobby {...props} />;
}

function NextItemButton({ host, evening }: HallProps) {
  const { schedule } = evening.progress;
  const isStarting = stageOf(schedule) === 'game' && !isInPlay(evening, host.room);
  return (
    <ActionButton look="primary large" send={() => moveHallOn(host)}>
      {schedule && !isStarting ? nextItemLabel(schedule) : t('Start')}
    </ActionButton>
  );
}

function HallBetweenGames(props: HallProps) {
  const { host, evening, joining, open } = props;
  return (
    <BetweenScreen
      scene={{ progress: evening.progress, joining }}
      next={<NextItemButton {...props} />}
      onExtend={(minutes) => showRefusal(extendHallInterval(host, minutes))}
      onRecord={() => isRecordOpen.set(true)}
    >
      {stageOf(evening.progress.schedule) !== 'closing' && (
        <Button onClick={() => open('invitation')}>
          {joining.link ? t('How to join') : t('Phones cannot join yet')}
        </Button>
      )}
    </BetweenScreen>
  );
}

function HallGame(props: HallProps & { view: BingoView }) {
  const { host, form, evening, joining, view } = props;
  const { room } = host;
  const chosen = useChosenCards(form.hall.choice);
  const isEnded = room.phase === 'ended';
  const holders = holderNames(evening, room);
  const table = hallTable({ host, evening, view, chosen, timer: useHallTimer(host) });
  useSpeech(room, view, holders);

  function nextGame() {
    if (evening.progress.schedule) {
      return (
        <div class="room-controls">
          <NextItemButton {...props} />
        </div>
      );
    }
    const setup = hallSetup(form.hall, chosen);
    const words = chosen?.ok ? chosen.value.options.words : undefined;
    const series = nextCardsInBooks({ series: room.hall?.series ?? undefined, words })?.card(1).id;
    const onNextPage = setup.ok && series && { ...setup.value, options: { ...setup.value.options, series } };
    return <EndedControls {...props} onNext={onNextPage ? () => startGame(host, onNextPage) : undefined} />;
  }

  const won = latestWonPrize(view);
  return (
    <CallScreen
      {...{ table, joining }}
      news={[won && describeClaim(won, holders), isEnded && t('The game is over.')].filter(Boolean).join(' ')}
      speaksUnprompted={!isEnded}
      moreControls={<Button onClick={() => askToEnd(host)}>{t('End game')}</Button>}
      nextGame={isEnded && nextGame()}
    />
  );
}

function useSpeech({ round }: RoomState, view: BingoView, holders: Readonly<Record<number, string>>): void {
  const spoken = useRef<{ view: BingoView; round: number }>(undefined);
  useLayoutEffect(() => stopSpeaking, []);
  useLayoutEffect(() => {
    const before = spoken.current?.round === round ? spoken.current.view : undefined;
    spoken.current = { view, round };
    if (before && hasOpenClaim(view) && !hasOpenClaim(before)) sayBingo();
    else if (before) sayChange(view, before, (prize) => describeClaim(prize, holders));
    else if (view.called.length === 0) sayOpening(view);
  }, [view, round]);
}
