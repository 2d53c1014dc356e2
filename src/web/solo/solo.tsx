import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { localize, t } from '../../i18n/messages.ts';
import { teamName } from '../../play/teams.ts';
import type { BoardDraft, BoardHint } from '../boards/game-ui.ts';
import { Play } from '../play/play.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { LOAD_FAILED, useLoaded } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { Page, ProblemPage } from '../ui/page.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { followEdits } from './deal.ts';
import { Ending, playAfresh } from './ending.tsx';
import { teamScores } from './solo-game.ts';
import type { DialogName, SoloProps } from './solo-props.ts';
import { StatusBar } from './status-bar.tsx';
import './solo.css';

export function GamePage(props: { id: GameId; actions?: ComponentChildren; children: ComponentChildren }) {
  const { id, ...rest } = props;
  return <Page title={CATALOGUE[id].title()} accent={id} layout="stage" class="play-page" {...rest} />;
}

export function Solo<Id extends GameId>(props: Omit<SoloProps<Id>, 'game'>) {
  const game = useValue(props.store);
  // A link may have been played by someone else, but a reload is the same player: it keeps `history.state`.
  const [arrivedAt, setArrivedAt] = useState(props.redeal && !history.state?.seen ? game : undefined);
  const session = game?.session;
  const isAnswerHidden =
    !!arrivedAt && arrivedAt.session.status !== 'playing' && session?.status !== 'playing';

  function markSeen() {
    history.replaceState({ seen: true }, '');
    setArrivedAt(undefined);
  }
  useLayoutEffect(() => {
    if (!arrivedAt || isAnswerHidden) return;
    markSeen();
    if (session?.status !== 'playing' || session.moves.length === 0) return;
    const action = { label: t('Start again'), run: () => playAfresh(props) };
    notify(t('This puzzle has already been started on this device.'), { action });
  }, [isAnswerHidden]);

  if (!game) return <ProblemPage message={t('This game is no longer saved here.')} />;
  if (!isAnswerHidden) return <GameScreen {...props} game={game} />;
  return (
    <GamePage id={game.id}>
      <div class="solo-panel">
        <h2>{t('This puzzle has already been played on this device.')}</h2>
        <Button look="primary large" onClick={() => playAfresh(props)}>
          {t('Play it from the start')}
        </Button>
        <Button onClick={markSeen}>{t('See the finished game')}</Button>
      </div>
    </GamePage>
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
    followEdits(ui, store, game).catch(console.error);
  }, [session.status]);
  const scores = teamScores(game);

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
      {ui.Start && !hasStarted && session.moves.length === 0 ? (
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
          ending={<Ending {...props} onOpen={setDialog} />}
        />
      )}
      {dialog && <LazyDialog key={dialog} {...props} name={dialog} onClose={() => setDialog(undefined)} />}
    </GamePage>
  );
}

function LazyDialog<Id extends GameId>(props: SoloProps<Id> & { name: DialogName; onClose: () => void }) {
  const { value, failed } = useLoaded(() => Promise.all([import('./dialogs.tsx'), props.ui.forms()]));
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
