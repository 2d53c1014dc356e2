import type { Playthrough } from '../../coach/play-out.ts';
import type { CoachedId } from '../../coach/solvers.ts';
import { describeScore } from '../../coach/wording.ts';
import type { Session } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import { resultOf } from '../../play/statistics/results.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { results } from '../progress/results.ts';
import type { SoloGame } from '../solo/saved-game.ts';
import type { SoloProps } from '../solo/solo.tsx';
import { useLoaded } from '../ui/loaded.tsx';
import { askCoach } from './ask-coach.ts';
import { subjectOf } from './subject.ts';

const pars = new WeakMap<Session, Promise<Playthrough>>();

/** Works out a finished game's par, and adds it to the statistics if they lack it. */
export async function keepPar<Id extends GameId>(kit: GameUi<Id>, game: SoloGame<Id>): Promise<Playthrough> {
  const { session } = game;
  const asked =
    pars.get(session) ?? subjectOf(game).then((subject) => askCoach(subject, 'par', session.record()));
  pars.set(session, asked);
  asked.catch(() => pars.delete(session));
  const par = await asked;
  const id = resultOf(kit.game, session, 0)?.id;
  const lacking = results.get().find((result) => result.id === id && result.par === undefined);
  if (lacking)
    results.set(results.get().map((result) => (result === lacking ? { ...result, par: par.score } : result)));
  return par;
}

export default function Par<Id extends GameId>({ kit, game }: SoloProps<Id>) {
  const { value: par } = useLoaded(() => keepPar(kit, game), [game.session]);
  if (par?.status !== 'won' || game.setup.teams) return null;
  return (
    <span class="soft" style={{ paddingInline: 'var(--space-2)' }}>
      Par: {describeScore(kit.id as CoachedId, par.score)}
    </span>
  );
}
