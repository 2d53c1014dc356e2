import type { JSX } from 'preact';
import { GIVE_UP } from '../../core/command.ts';
import type { GameId } from '../../games/catalogue.ts';
import { localize, t } from '../../i18n/messages.ts';
import { teamName } from '../../play/teams.ts';
import type { BoardHint } from '../boards/game-ui.ts';
import { isOwnList } from '../lists/word-source.ts';
import { askToConfirm } from '../ui/ask.tsx';
import { Button } from '../ui/button.tsx';
import { LOAD_FAILED, lazy } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { runProgress, teamScores } from './solo-game.ts';
import type { SoloProps } from './solo-props.ts';

const Par = lazy(() => import('./coach/par.tsx')) as <Id extends GameId>(props: SoloProps<Id>) => JSX.Element;

/** The row above a solo board: the place in the list, the teams' scores, and the coach. */
export function StatusBar<Id extends GameId>(
  props: SoloProps<Id> & { onAdvice: (advice?: BoardHint) => void; onReview: () => void },
) {
  const { ui, game } = props;
  const { session } = game;
  const isPlaying = session.status === 'playing';
  const hint = () =>
    import('./coach/hint.tsx')
      .then(({ getHint }) => getHint(game))
      .then(props.onAdvice, () => notify(localize(LOAD_FAILED)));
  async function giveUp() {
    const question = {
      title: t('Give up?'),
      detail: t('This ends the game, and it counts as lost.'),
      yes: t('Give up'),
      no: t('Keep playing'),
    };
    if (await askToConfirm(question)) session.play(GIVE_UP);
  }
  return (
    <div class={(game.settings.teams ?? 0) > 2 ? 'status-bar many-teams' : 'status-bar'}>
      <Standing {...props} />
      {ui.isCoached && !isPlaying && <Par {...props} />}
      {ui.isCoached && (
        <Button look="quiet" onClick={isPlaying ? hint : props.onReview}>
          {isPlaying ? t('Hint') : t('Review')}
        </Button>
      )}
      {isPlaying && (
        <Button look="quiet" onClick={giveUp}>
          {t('Give up')}
        </Button>
      )}
    </div>
  );
}

function placeOf<Id extends GameId>({ game, standalone }: SoloProps<Id>): string {
  if (standalone === 'challenge') return t('Challenge');
  if (standalone) return t('Daily puzzle {date}', { date: game.session.meta.daily ?? '' });
  const progress = runProgress(game);
  if (!progress || !isOwnList(game.settings.words)) return '';
  return t('Word {number, number} of {total, number}', { number: progress.number, total: progress.total });
}

function Standing<Id extends GameId>(props: SoloProps<Id>) {
  const scores = teamScores(props.game);
  if (!scores) return <span class="soft">{placeOf(props)}</span>;
  return (
    <div class="teams">
      {scores.points.map((points, team) => (
        <span key={team} aria-current={team === scores.turn && props.game.session.status === 'playing'}>
          <small>{teamName(team)}</small> <b>{points}</b>
        </span>
      ))}
      <span class="soft wide-only">{placeOf(props)}</span>
    </div>
  );
}
