import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { GIVE_UP } from '../../core/command.ts';
import { type Outcome, ok, type Result } from '../../core/result.ts';
import type { Playable } from '../../core/session.ts';
import type { ViewOf } from '../../games/games.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { Assignment } from '../../play/homework/assignment.ts';
import type { CallView } from '../../play/homework/clue-bingo.ts';
import { currentWord, nextWord, playMove, skipPractice, takeHint } from '../../play/homework/progress.ts';
import { countTried, type Progress } from '../../play/homework/progress-schema.ts';
import { attemptsOf } from '../../play/list-run/list-run.ts';
import type { Entry } from '../../words/entry.ts';
import { BOARD_UIS } from '../boards/board-uis.ts';
import type { BoardDraft, BoardUi } from '../boards/game-ui.ts';
import { Play } from '../play/play.tsx';
import { Button } from '../ui/button.tsx';
import { Problem } from '../ui/fields.tsx';
import { useKeys } from '../ui/keys.ts';
import { useLoadedOrNotice } from '../ui/loaded.tsx';
import { createStore } from '../ui/subscriptions.ts';
import { BingoBoard } from './bingo-board.tsx';
import { today } from './dates.ts';
import { WordStatus } from './word-status.tsx';

interface WordScreenProps {
  readonly assignment: Assignment;
  readonly progress: Progress;
  readonly change: (step: (latest: Progress) => Result<Progress>) => Outcome;
}

type PuzzleGame = 'hangman' | 'bulls';

export function WordScreen(props: WordScreenProps) {
  const { assignment, progress, change } = props;
  const { game, picture, clue, listen, earlyReader } = assignment.settings;
  const { moves, run } = progress;
  const current = useMemo(() => currentWord(assignment, progress), [run.dealt, moves.join('\t')]);
  const ui = useLoadedOrNotice(async () =>
    game === 'bingo' ? undefined : (await BOARD_UIS[game]()).default,
  );
  const draft = useDraft(props);
  if (!current.ok) return <Problem message={localize(current)} />;
  const { index, session } = current.value;
  const { view, status, answer } = session;
  const play = (move: string) => change((latest) => playMove(assignment, latest, move, today()));
  const statusBar = <StatusBar {...props} isPlaying={status === 'playing'} onGiveUp={() => play(GIVE_UP)} />;
  const ending: ComponentChildren = status !== 'playing' && <Ending {...props} />;
  if (game === 'bingo') {
    const positionOf = (word: string) => assignment.entries.findIndex((entry) => entry.word === word);
    return (
      <BingoBoard
        key={run.dealt}
        call={view as CallView}
        marked={attemptsOf(run, status).flatMap(({ word, won }) => (won ? word : []))}
        spoken={assignment.entries[index] as Entry}
        seed={run.seed}
        play={(word) => play(String(positionOf(word)))}
        {...{ status, answer, earlyReader, statusBar, ending }}
      />
    );
  }
  if (!ui) return null;
  return (
    <Play<PuzzleGame>
      key={run.dealt}
      ui={ui as BoardUi<PuzzleGame>}
      playable={{ view, status, answer, play } as Playable<ViewOf<PuzzleGame>>}
      overrides={{ picture, clue, listen, earlyReader }}
      secret={assignment.entries[index] as Entry}
      {...{ draft, statusBar, ending }}
    />
  );
}

/** A half-typed guess is saved with the pupil's progress. */
function useDraft({ progress, change }: WordScreenProps) {
  const save = useRef(change);
  save.current = change;
  return useMemo(() => {
    const draft = createStore<BoardDraft>(progress.draft ?? {});
    draft.subscribe(() => save.current((latest) => ok({ ...latest, draft: { ...draft.get() } })));
    return draft;
  }, [progress.run.dealt]);
}

function StatusBar(props: WordScreenProps & { isPlaying: boolean; onGiveUp: () => void }) {
  const { assignment, progress, change, isPlaying } = props;
  const isPractice = progress.run.pass > 0;
  return (
    <WordStatus
      {...{ isPlaying, isPractice }}
      tried={countTried(progress)}
      total={assignment.entries.length}
      hint={progress.hint}
      onHint={assignment.settings.hints && (() => change((latest) => ok(takeHint(assignment, latest))))}
      onSkip={!isPractice && props.onGiveUp}
    >
      {isPractice && (
        <Button look="quiet" onClick={() => change((latest) => ok(skipPractice(latest)))}>
          {t('Hand in now')}
        </Button>
      )}
    </WordStatus>
  );
}

function Ending({ assignment, progress, change }: WordScreenProps) {
  const { run } = useMemo(() => nextWord(assignment, progress), []);
  const goOn = () => change((latest) => ok(nextWord(assignment, latest)));
  useKeys((key) => (key === ' ' || key === 'Enter') && goOn().ok);
  const startsPractice = progress.run.pass === 0 && run.pass > 0;
  return (
    <Button look="primary large" onClick={goOn}>
      {!run.current ? t('Finish') : startsPractice ? t('Practise the missed words') : t('Next word')}
    </Button>
  );
}
