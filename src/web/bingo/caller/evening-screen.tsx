import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import { hasOpenClaim } from '../../../games/bingo/view.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { describeAward } from '../../../play/bingo/announcements.ts';
import type { Evening } from '../../../play/bingo/evening.ts';
import { currentGame } from '../../../play/bingo/programme/schedule.ts';
import { nextStep } from '../../../play/bingo/table.ts';
import { isSameEntry } from '../../../words/entry.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notices.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { useWakeLock } from '../../ui/wake-lock.ts';
import { AudienceButton } from '../audience/audience-button.tsx';
import { withCurrentClues } from '../cards/current-clues.ts';
import { findPrinted } from '../cards/printed.ts';
import { MusicControls, useMusicView } from '../music/caller-music.tsx';
import { sourceOf } from '../programme/current-lists.ts';
import { useProgrammeEdits } from '../programme/programme-store.ts';
import { BarButton, FullScreenButton, TROPHY_DRAWING, VOICE_DRAWING } from './bar-buttons.tsx';
import { BetweenScreen } from './between-screen.tsx';
import { CallScreen } from './call-screen.tsx';
import type { CallerTable } from './caller-table.ts';
import { EveningDialog } from './evening-dialog.tsx';
import { changeEvening, currentEvening } from './evening-store.ts';
import { NextGameDialog } from './next-game-dialog.tsx';
import { askToLeaveGame, nextItemLabel } from './next-item.ts';
import { callerSettings } from './settings.ts';
import { sayChange, sayOpening, stopSpeaking } from './speech.ts';
import { Standings, StandingsDetails } from './standings.tsx';
import { useLocalTimer } from './use-local-timer.ts';
import { VoiceFields } from './voice-fields.tsx';

type Panel = 'evening' | 'next-game' | 'voice';

/** Only the window that makes a move speaks it, and does so at once: inside the tap, if there was one. */
function playAloud(evening: Evening, move: string): Outcome {
  const before = evening.view;
  const outcome = evening.play(move);
  sayChange(evening.view, before, () => latestAward(evening));
  return outcome;
}

function latestAward({ current }: Evening): string {
  const award = current?.awards.at(-1);
  return award ? describeAward(award) : '';
}

function startNextItem(evening: Evening): void {
  const outcome = evening.nextItem(Date.now());
  if (!outcome.ok) notify(localize(outcome));
  else if (evening.current) sayOpening(evening.view);
}

/** The evening on this device. */
export function EveningScreen({ evening }: { evening: Evening }) {
  const { view, progress, current } = evening;
  const { schedule } = progress;
  const { standings } = useValue(callerSettings);
  const [panel, setPanel] = useState<Panel>();
  const play = (move: string) => changeEvening(evening, (latest) => playAloud(latest, move));
  const timer = useLocalTimer(!!current && nextStep(evening) === 'call', () => play(''));
  const { words } = evening.puzzle;
  const shownView = useMusicView(words, view);
  useWakeLock();
  useLayoutEffect(() => stopSpeaking, []);
  useCurrentClues(evening);
  useProgrammeEdits(schedule?.programme, (edited) =>
    changeEvening(evening, (latest) => latest.follow(edited)),
  );

  const table: CallerTable = {
    get view() {
      return (currentEvening.get() ?? evening).view;
    },
    status: evening.status,
    play,
    timer,
    canAmendFinishedGame: true,
    progress,
    awards: current?.awards ?? [],
    cardInPlay: (number) => evening.session.hand(number),
    findCard: (typed) => changeEvening(evening, (latest) => latest.findCard(typed)),
    useSeries: (id) => changeEvening(evening, (latest) => latest.useSeries(id)),
    uncheckedPrize: (call) => evening.uncheckedPrize(call),
    winnerName: evening.winnerName,
    nameWinner: (name) => changeEvening(evening, (latest) => latest.nameWinner(name)),
  };

  function open(next: Panel) {
    timer.stop();
    setPanel(next);
  }

  async function goToNext() {
    if (!schedule) return open('next-game');
    timer.stop();
    setPanel(undefined);
    const detail = t('It is not finished. Its calls and winners so far are kept.');
    if (!(await askToLeaveGame(current && view, { detail, yes: t('Move on') }))) return;
    // Another window may have moved on while the question was open.
    const isUnmoved = (latest: Evening) => latest.progress.schedule?.current?.id === schedule.current?.id;
    changeEvening(evening, (latest) => isUnmoved(latest) && startNextItem(latest));
  }

  const nextButton = (
    <Button look="primary large" onClick={goToNext}>
      {schedule ? nextItemLabel(schedule) : t('Next game')}
    </Button>
  );
  const onClose = () => setPanel(undefined);
  const actions = (
    <>
      <BarButton label={t('Voice')} path={VOICE_DRAWING} onClick={() => open('voice')} />
      <BarButton label={t('Evening')} path={TROPHY_DRAWING} onClick={() => open('evening')} />
      <AudienceButton />
      <FullScreenButton />
    </>
  );
  return (
    <Page
      title={current ? t('Game {number}', { number: evening.game }) : t('Bingo night')}
      accent="bingo"
      layout="stage"
      class="caller-page"
      actions={actions}
    >
      {current ? (
        <CallScreen
          key={schedule?.current?.id}
          table={table}
          news={[hasOpenClaim(view) && t('Bingo!'), latestAward(evening)].filter(Boolean).join(' ')}
          speaksUnprompted={timer.isOwner}
          shownView={shownView}
          underBoard={
            <>
              {standings && <Standings evening={evening} />}
              <MusicControls words={words} view={view} />
            </>
          }
          checkExtras={<StandingsDetails evening={evening} />}
          nextGame={nextButton}
        />
      ) : (
        <BetweenScreen
          scene={{ progress }}
          next={nextButton}
          onExtend={(minutes) =>
            changeEvening(evening, (latest) => latest.extendInterval(minutes, Date.now()))
          }
          onRecord={() => open('evening')}
        />
      )}
      {panel === 'evening' && <EveningDialog {...{ evening, onClose }} onNextGame={goToNext} />}
      {panel === 'next-game' && <NextGameDialog {...{ evening, onClose }} />}
      {panel === 'voice' && (
        <Dialog title={t('Voice')} onClose={onClose}>
          <VoiceFields lang={view.format.kind === 'words' ? view.lang : undefined} />
        </Dialog>
      )}
    </Page>
  );
}

/** Takes clues and pictures that were edited since the evening began, also in another window. */
function useCurrentClues(evening: Evening): void {
  const { series, byClue, show } = evening.puzzle;
  useEffect(() => {
    if (!byClue && !show) return;
    async function update() {
      const words = currentEvening.get()?.puzzle.words ?? [];
      const source = sourceOf(currentGame(evening.progress.schedule)) ?? findPrinted(series)?.source;
      const current = await withCurrentClues(words, source);
      if (current.every((entry, index) => isSameEntry(entry, words[index]))) return;
      changeEvening(evening, (latest) => latest.updateWords(current));
    }
    update();
    addEventListener('focus', update);
    return () => removeEventListener('focus', update);
  }, [series, byClue]);
}
