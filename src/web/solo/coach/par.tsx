import type { CoachedId } from '../../../coach/solvers.ts';
import { describeScore } from '../../../coach/wording.ts';
import type { GameId } from '../../../games/catalogue.ts';
import { t } from '../../../i18n/messages.ts';
import { askCoach } from '../../coach/ask-coach.ts';
import { useLoaded } from '../../ui/loaded.tsx';
import { countResult } from '../count-result.ts';
import type { SoloProps } from '../solo-props.ts';
import { subjectOf } from './subject.ts';

/** Works out a finished game's par, shows it, and adds it to the statistics even if the player moves on. */
export default function Par<Id extends GameId>({ ui, game }: SoloProps<Id>) {
  const { session } = game;
  const { value: par } = useLoaded(async () => {
    const played = await askCoach(await subjectOf(game), 'par', session.record());
    countResult(ui, session, new Date(), played.score);
    return played;
  }, [session]);
  if (par?.status !== 'won' || game.settings.teams) return null;
  return (
    <span class="soft par">{t('Par: {score}', { score: describeScore(ui.id as CoachedId, par.score) })}</span>
  );
}
