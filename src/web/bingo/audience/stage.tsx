import type { ComponentChildren } from 'preact';
import { t } from '../../../i18n/messages.ts';
import { currentGame } from '../../../play/bingo/programme/schedule.ts';
import { CallerDisplay } from '../caller/display.tsx';
import { BetweenGames } from './between-games.tsx';
import { GameChip } from './game-chip.tsx';
import type { GameScene, Scene } from './scene.ts';
import { CheckView, LONG_DESCRIPTION, WinnerView } from './spotlight.tsx';
import './stage.css';

interface StageProps {
  readonly scene: Scene;
  /** Shown on a banner during a game. */
  readonly news?: ComponentChildren;
}

/** Every view that the room sees, in the audience's window or the caller's. It fills its parent. */
export function Stage({ scene, news }: StageProps) {
  const { game } = scene;
  if (!game) {
    return (
      <div class="audience-stage">
        <BetweenGames scene={scene} />
      </div>
    );
  }
  const { view, checked, winner } = game;
  const planned = currentGame(scene.progress.schedule);
  const spotlight = checked ? (
    <CheckView {...{ view, checked }} />
  ) : (
    winner && <WinnerView {...{ view, winner }} next={planned?.prizes[view.prize]} />
  );
  return (
    <div class="audience-stage">
      <PrizeStrip {...{ scene, game }} />
      <CallerDisplay {...{ view, news, spotlight }} />
    </div>
  );
}

/** The logo, the game, and the prize being played for. */
function PrizeStrip({ scene: { progress, joining }, game }: { scene: Scene; game: GameScene }) {
  const planned = currentGame(progress.schedule);
  if (!planned && !joining) return null;
  const logo = progress.schedule?.programme.logo;
  // The winner's view names the prize that was won, which is no longer the current one.
  const prize = game.winner && !game.checked ? undefined : planned?.prizes[game.view.prize];
  return (
    <div class="prize-strip">
      {logo && <img class="evening-logo" src={logo} alt="" />}
      {planned && <GameChip number={progress.game} colour={planned.colour} />}
      <p data-long={(prize?.description.length ?? 0) > LONG_DESCRIPTION}>
        <b dir="auto">{prize?.description}</b>{' '}
        {prize?.sponsor && <span>{t('Sponsored by {sponsor}', { sponsor: prize.sponsor })}</span>}
      </p>
      {joining && <small>{t('Join: {code}', { code: joining.code })}</small>}
    </div>
  );
}
