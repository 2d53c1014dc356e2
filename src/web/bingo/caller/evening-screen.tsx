import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import { hasOpenClaim } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { describeAward } from '../../../play/bingo/announcements.ts';
import type { Evening } from '../../../play/bingo/evening.ts';
import { nextStep } from '../../../play/bingo/table.ts';
import { isSameEntry } from '../../../words/entry.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { useWakeLock } from '../../ui/wake-lock.ts';
import { withCurrentClues } from '../cards/current-clues.ts';
import { findPrinted } from '../cards/printed.ts';
import { BarButton, FullScreenButton, VOICE_DRAWING } from './bar-buttons.tsx';
import { CallScreen } from './call-screen.tsx';
import type { CallerTable } from './caller-table.ts';
import { EveningDialog } from './evening-dialog.tsx';
import { changeEvening, currentEvening } from './evening-store.ts';
import { NextGameDialog } from './next-game-dialog.tsx';
import { callerSettings } from './settings.ts';
import { sayChange, stopSpeaking } from './speech.ts';
import { Standings, StandingsDetails } from './standings.tsx';
import { useLocalTimer } from './use-local-timer.ts';
import { VoiceFields } from './voice-fields.tsx';

const TROPHY_DRAWING = 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5m8-5h4c0 3-1 5-4 5m-4 3v6m-4 0h8';

type Panel = 'evening' | 'next-game' | 'voice';

/** Only the window that makes a move speaks it, and does so at once: inside the tap, if there was one. */
function playAloud(evening: Evening, move: string): Outcome {
  const before = evening.view;
  const outcome = evening.play(move);
  sayChange(evening.view, before, () => latestAward(evening));
  return outcome;
}

function latestAward({ awards, game }: Evening): string {
  const award = awards.at(-1);
  return award?.game === game ? describeAward(award) : '';
}

/** The evening on this device. */
export function EveningScreen({ evening }: { evening: Evening }) {
  const { view } = evening;
  const { standings } = useValue(callerSettings);
  const [panel, setPanel] = useState<Panel>();
  const play = (move: string) => changeEvening(evening, (latest) => playAloud(latest, move));
  const timer = useLocalTimer(nextStep(evening) === 'call', () => play(''));
  useWakeLock();
  useLayoutEffect(() => stopSpeaking, []);
  useCurrentClues(evening);

  const table: CallerTable = {
    get view() {
      return (currentEvening.get() ?? evening).view;
    },
    status: evening.status,
    play,
    timer,
    canAmendFinishedGame: true,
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

  const onClose = () => setPanel(undefined);
  const actions = (
    <>
      <BarButton label={t('Voice')} path={VOICE_DRAWING} onClick={() => open('voice')} />
      <BarButton label={t('Evening')} path={TROPHY_DRAWING} onClick={() => open('evening')} />
      <FullScreenButton />
    </>
  );
  return (
    <Page
      title={t('Game {number}', { number: evening.game })}
      accent="bingo"
      layout="stage"
      class="caller-page"
      actions={actions}
    >
      <CallScreen
        table={table}
        news={[hasOpenClaim(view) && t('Bingo!'), latestAward(evening)].filter(Boolean).join(' ')}
        speaksUnprompted={timer.isOwner}
        standings={standings && <Standings evening={evening} />}
        checkExtras={<StandingsDetails evening={evening} />}
        nextGame={
          <Button look="primary large" onClick={() => open('next-game')}>
            {t('Next game')}
          </Button>
        }
      />
      {panel === 'evening' && (
        <EveningDialog {...{ evening, onClose }} onNextGame={() => open('next-game')} />
      )}
      {panel === 'next-game' && <NextGameDialog {...{ evening, onClose }} />}
      {panel === 'voice' && (
        <Dialog title={t('Voice')} onClose={onClose}>
          <VoiceFields lang={view.format.kind === 'words' ? view.lang : undefined} />
        </Dialog>
      )}
    </Page>
  );
}

/** Takes clues that were edited since the evening began, also in another window. */
function useCurrentClues(evening: Evening): void {
  const { series, byClue } = evening.puzzle;
  useEffect(() => {
    if (!byClue) return;
    async function update() {
      const words = currentEvening.get()?.puzzle.words ?? [];
      const current = await withCurrentClues(words, findPrinted(series)?.source);
      if (current.every((entry, index) => isSameEntry(entry, words[index]))) return;
      changeEvening(evening, (latest) => latest.updateWords(current));
    }
    update();
    addEventListener('focus', update);
    return () => removeEventListener('focus', update);
  }, [series, byClue]);
}
