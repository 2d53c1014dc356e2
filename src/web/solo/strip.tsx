import { GIVE_UP } from '../../core/command.ts';
import type { GameId } from '../../games/catalogue.ts';
import { teamName } from '../../play/teams.ts';
import type { BoardHint } from '../boards/game-ui.ts';
import { isOwnList } from '../lists/word-source.ts';
import { askToConfirm } from '../ui/ask.tsx';
import { Button } from '../ui/button.tsx';
import { lazy, NOT_LOADED } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { teamScores, wordNumber } from './dealing.ts';
import type { SoloProps } from './solo.tsx';

const Par = lazy(() => import('../coach/par.tsx')) as <Id extends GameId>(
  props: SoloProps<Id>,
) => preact.JSX.Element;

/** The row above a solo board: where the player stands, and the way out. */
export function Strip<Id extends GameId>(
  props: SoloProps<Id> & { onAdvice: (advice?: BoardHint) => void; onReview: () => void },
) {
  const { session } = props.game;
  const hint = () =>
    import('../coach/hint.tsx')
      .then(({ advise }) => advise(props.game))
      .then(props.onAdvice, () => notify(NOT_LOADED));
  async function giveUp() {
    const detail = 'This ends the game, and it counts as lost.';
    if (await askToConfirm({ title: 'Give up?', detail, yes: 'Give up', no: 'Keep playing' }))
      session.play(GIVE_UP);
  }
  return (
    <>
      <Standing {...props} />
      {props.kit.isCoached &&
        (session.status === 'playing' ? (
          <Button look="quiet" onClick={hint}>
            Hint
          </Button>
        ) : (
          <>
            <Par {...props} />
            <Button look="quiet" onClick={props.onReview}>
              Review
            </Button>
          </>
        ))}
      {session.status === 'playing' && (
        <Button look="quiet" onClick={giveUp}>
          Give up
        </Button>
      )}
    </>
  );
}

function Standing<Id extends GameId>({ kit, game, single }: SoloProps<Id>) {
  const { setup, run, session } = game;
  const scores = teamScores(kit, game);
  const isList = run.size > 0 && isOwnList(setup.words);
  const place = isList ? `Word ${wordNumber(game)} of ${run.size}` : [single, session.meta.daily].join(' ');
  if (!scores) return <span class="soft">{place}</span>;
  return (
    <div class="teams">
      {scores.points.map((points, team) => (
        <span key={team} aria-current={team === scores.turn && session.status === 'playing'}>
          <small>{teamName(team)}</small> <b>{points}</b>
        </span>
      ))}
      <span class="soft wide-only">{place}</span>
    </div>
  );
}
