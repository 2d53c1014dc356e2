import { useEffect, useMemo, useState } from 'preact/hooks';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { teamName } from '../../play/teams.ts';
import type { BoardHint, GameUi } from '../boards/game-ui.ts';
import { Play } from '../play/play.tsx';
import { IconButton } from '../ui/button.tsx';
import { NOT_LOADED, useLoaded } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { Page, ProblemPage } from '../ui/page.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { teamScores } from './dealing.ts';
import type { DialogName, SoloDialogProps } from './dialogs.tsx';
import { Ending } from './ending.tsx';
import type { Opened } from './opening.ts';
import type { SoloGame } from './saved-game.ts';
import { Strip } from './strip.tsx';
import './solo.css';

export interface SoloProps<Id extends GameId> extends Opened<Id> {
  readonly kit: GameUi<Id>;
  readonly game: SoloGame<Id>;
}

export function Solo<Id extends GameId>(props: Omit<SoloProps<Id>, 'game'>) {
  const game = useValue(props.slot);
  return game ? (
    <Table {...props} game={game} />
  ) : (
    <ProblemPage message="This game is no longer saved here." />
  );
}

function Table<Id extends GameId>(props: SoloProps<Id>) {
  const { kit, game, single } = props;
  const { session } = game;
  const [dialog, setDialog] = useState<DialogName>();
  const [hasStarted, setStarted] = useState(session.moves.length > 0 || !!single);
  const [advice, setAdvice] = useState<BoardHint>();
  const puzzleKey = useMemo(() => ({}), [session]);
  const scores = teamScores(kit, game);

  const actions = (
    <>
      <IconButton icon="help" label="Rules" labelled onClick={() => setDialog('rules')} />
      <IconButton icon="share" label="Challenge a friend" labelled onClick={() => setDialog('challenge')} />
      <IconButton icon="settings" label="Settings" labelled onClick={() => setDialog('settings')} />
    </>
  );
  return (
    <Page title={CATALOGUE[kit.id].title()} accent={kit.id} layout="stage" actions={actions}>
      {kit.Start && !hasStarted && session.moves.length === 0 ? (
        <kit.Start view={session.view} onStart={() => setStarted(true)} />
      ) : (
        <Play
          key={puzzleKey}
          kit={kit}
          table={session}
          afterword={scores && `${teamName(scores.turn)} to guess.`}
          advice={advice?.view === session.view ? advice : undefined}
          strip={<Strip {...props} onAdvice={setAdvice} onReview={() => setDialog('review')} />}
          ending={<Ending {...props} onOpen={setDialog} />}
        />
      )}
      {dialog && <LazyDialog key={dialog} {...props} name={dialog} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}

function LazyDialog<Id extends GameId>(props: Omit<SoloDialogProps<Id>, 'forms'>) {
  const { value, failed } = useLoaded(() => Promise.all([import('./dialogs.tsx'), props.kit.forms()]));
  useEffect(() => {
    if (!failed) return;
    notify(NOT_LOADED);
    props.onClose();
  }, [failed]);
  if (!value) return null;
  const [{ SoloDialog }, forms] = value;
  return <SoloDialog {...props} forms={forms.default} />;
}
