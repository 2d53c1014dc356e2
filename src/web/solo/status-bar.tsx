import type { JSX } from 'preact';
import type { GameId } from '../../games/catalogue.ts';
import { currentLocale, regionalLocale } from '../../i18n/locale.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { BoardHint } from '../boards/game-ui.ts';
import { isOwnList } from '../lists/word-source.ts';
import { Button } from '../ui/button.tsx';
import { LOAD_FAILED, lazy } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { onDemand } from './load-on-demand.ts';
import { runProgress, teamScores } from './solo-game.ts';
import type { SoloProps } from './solo-props.ts';

const Teams = lazy(async () => (await onDemand()).loadTeams());
const Par = lazy(async () => (await onDemand()).loadPar()) as <Id extends GameId>(
  props: SoloProps<Id>,
) => JSX.Element;

/** The row above a solo board: the place in the list, the teams' scores, and the coach. */
export function StatusBar<Id extends GameId>(
  props: SoloProps<Id> & { onAdvice: (advice?: BoardHint) => void; onReview: () => void },
) {
  const { ui, game } = props;
  const { session } = game;
  const isPlaying = session.status === 'playing';
  const scores = teamScores(game);
  const hint = () =>
    onDemand()
      .then(({ loadHint }) => loadHint())
      .then(({ getHint }) => getHint(game))
      .then(props.onAdvice, () => notify(localize(LOAD_FAILED)));
  const giveUp = () =>
    onDemand()
      .then(({ loadGiveUp }) => loadGiveUp())
      .then(
        ({ offerToGiveUp }) => offerToGiveUp(session),
        () => notify(localize(LOAD_FAILED)),
      );
  return (
    <div class={(game.settings.teams ?? 0) > 2 ? 'status-bar many-teams' : 'status-bar'}>
      {scores ? (
        <Teams scores={scores} isPlaying={isPlaying} place={placeOf(props)} />
      ) : (
        <span class="soft">{placeOf(props)}</span>
      )}
      {ui.isCoached && !isPlaying && ui.variant?.id !== 'logic' && <Par {...props} />}
      {ui.isCoached && (
        <Button look="quiet" cue={isPlaying ? 'hint' : 'review'} onClick={isPlaying ? hint : props.onReview}>
          {isPlaying ? t('Hint') : t('Review')}
        </Button>
      )}
      {isPlaying && (
        <Button look="quiet" cue="give-up" onClick={giveUp}>
          {t('Give up')}
        </Button>
      )}
    </div>
  );
}

/** English keeps the form 2026-03-14, which reads alike in all its regions. */
function shortDate(date: string): string {
  return currentLocale() === 'en'
    ? date
    : new Date(date).toLocaleDateString(regionalLocale(), { timeZone: 'UTC' });
}

function placeOf<Id extends GameId>({ ui, game, standalone }: SoloProps<Id>): string {
  if (standalone === 'challenge') return t('Challenge');
  const { view, meta } = game.session;
  if (standalone) {
    const date = shortDate(meta.daily ?? '');
    return ui.variant?.title(view, date) ?? t('Daily puzzle {date}', { date });
  }
  const progress = runProgress(game);
  if (!progress || !isOwnList(game.settings.words)) return ui.variant?.title(view) ?? '';
  return t('Word {number, number} of {total, number}', { number: progress.number, total: progress.total });
}
