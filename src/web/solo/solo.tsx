import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameId } from '../../games/catalogue.ts';
import { localize, t } from '../../i18n/messages.ts';
import { teamName } from '../../play/teams.ts';
import type { Entry } from '../../words/entry.ts';
import type { BoardDraft, BoardHint } from '../boards/game-ui.ts';
import { isOwnList } from '../lists/word-source.ts';
import { Play } from '../play/play.tsx';
import { preferences } from '../preferences.ts';
import { IconButton } from '../ui/button.tsx';
import { LOAD_FAILED, lazy, useLoaded, useLoadedOrNotice } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { ProblemPage } from '../ui/page.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { GamePage } from './game-page.tsx';
import { onDemand } from './load-on-demand.ts';
import { teamScores } from './solo-game.ts';
import type { DialogName, SoloProps } from './solo-props.ts';
import { StatusBar } from './status-bar.tsx';

const Revisit = lazy(async () => (await onDemand()).loadRevisit()) as <Id extends GameId>(
  props: SoloProps<Id> & { children: ComponentChildren },
) => JSX.Element;

export function Solo<Id extends GameId>(props: Omit<SoloProps<Id>, 'game'>) {
  const game = useValue(props.store);
  // A link may have been played by someone else, but a reload is the same player: it keeps `history.state`.
  const [isRevisit] = useState(() => {
    if (!props.redeal || history.state?.seen) return false;
    const isPlayed = !!game?.session.moves.length;
    if (!isPlayed) history.replaceState({ seen: true }, '');
    return isPlayed;
  });
  if (!game) return <ProblemPage message={t('This game is no longer saved here.')} />;
  const screen = <GameScreen {...props} game={game} />;
  return isRevisit ? (
    <Revisit {...props} game={game}>
      {screen}
    </Revisit>
  ) : (
    screen
  );
}

function GameScreen<Id extends GameId>(props: SoloProps<Id>) {
  const { ui, store, game, standalone } = props;
  const { session } = game;
  const [dialog, setDialog] = useState<DialogName>();
  const [hasStarted, setStarted] = useState(session.moves.length > 0 || !!standalone);
  const [advice, setAdvice] = useState<BoardHint>();
  const draft = useMemo(
    () => ({
      get: () => store.get()?.draft ?? {},
      set: (next: BoardDraft) => store.update(session, { draft: next }),
      subscribe: store.subscribe,
    }),
    [session],
  );
  useEffect(() => {
    if (!isOwnList(game.settings.words)) return;
    onDemand()
      .then(({ loadNextGame }) => loadNextGame())
      .then(({ followEdits }) => followEdits(ui, store, game))
      .catch(console.error);
  }, [session.status]);
  const scores = teamScores(game);
  // It loads after the first move, so that it is there when the game ends.
  const hasMoved = session.moves.length > 0;
  const Ending = useLoadedOrNotice(
    async () => (hasMoved ? (await onDemand()).loadEnding() : undefined),
    [hasMoved],
  )?.Ending;
  const { clue, earlyReader } = useValue(preferences);
  // The daily Hangman's clue, or hearing the word, would give it away.
  const overrides =
    standalone === 'daily'
      ? ({ listen: false, clue: clue === 'never' ? clue : 'request' } as const)
      : undefined;

  const actions = (
    <>
      <IconButton icon="help" label={t('Rules')} labelled onClick={() => setDialog('rules')} />
      <IconButton
        icon="share"
        label={t('Challenge a friend')}
        labelled
        onClick={() => setDialog('challenge')}
      />
      <IconButton icon="settings" label={t('Settings')} labelled onClick={() => setDialog('settings')} />
    </>
  );
  return (
    <GamePage id={ui.id} actions={actions}>
      {ui.Start && !(hasStarted || hasMoved || earlyReader) ? (
        <ui.Start view={session.view} onStart={() => setStarted(true)} />
      ) : (
        <Play
          key={draft}
          ui={ui}
          playable={session}
          draft={draft}
          turnNotice={scores && t('{team} to guess.', { team: teamName(scores.turn) })}
          advice={advice?.view === session.view ? advice : undefined}
          statusBar={<StatusBar {...props} onAdvice={setAdvice} onReview={() => setDialog('review')} />}
          ending={Ending && <Ending {...props} onOpen={setDialog} />}
          overrides={overrides}
          secret={session.record().puzzle as Partial<Entry>}
          words={standalone ? undefined : game.settings.words}
          // A child who pressed the pencil by chance would find that tiles no longer flip.
          hasPencil={!earlyReader || !!ui.variant}
        />
      )}
      {dialog && <LazyDialog key={dialog} {...props} name={dialog} onClose={() => setDialog(undefined)} />}
    </GamePage>
  );
}

function LazyDialog<Id extends GameId>(props: SoloProps<Id> & { name: DialogName; onClose: () => void }) {
  const { value, failed } = useLoaded(() =>
    Promise.all([onDemand().then(({ loadDialogs }) => loadDialogs()), props.ui.forms()]),
  );
  useEffect(() => {
    if (!failed) return;
    notify(localize(LOAD_FAILED));
    props.onClose();
  }, [failed]);
  if (!value) return null;
  const [{ DIALOGS }, forms] = value;
  const Dialog = DIALOGS[props.name];
  return <Dialog {...props} forms={forms.default} />;
}
