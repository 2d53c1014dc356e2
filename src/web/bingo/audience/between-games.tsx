import { useLayoutEffect, useState } from 'preact/hooks';
import { patternTitle } from '../../../games/bingo/patterns.ts';
import { localize, t, tParts } from '../../../i18n/messages.ts';
import { joinLabels } from '../../../play/bingo/programme/labels.ts';
import { gameNumber } from '../../../play/bingo/programme/programme.ts';
import { currentGame, gameToCome, type Schedule, stageOf } from '../../../play/bingo/programme/schedule.ts';
import { programmeName } from '../../../play/bingo/programme/wording.ts';
import type { PlayedGame } from '../../../play/bingo/progress.ts';
import { QrCode } from '../../homework/qr-code.tsx';
import { formatClock } from '../../rooms/time.ts';
import { GameChip } from './game-chip.tsx';
import { letterCounts } from './letter-counts.ts';
import type { Joining, Scene } from './scene.ts';
import { winnerTitle } from './spotlight.tsx';
import './between-games.css';

const MAX_PRIZES_SHOWN = 3;
const MAX_NAMES_SHOWN = 12;

/** The welcome, an interval, or the end of the evening. */
export function BetweenGames({ scene: { progress, joining } }: { scene: Scene }) {
  const { schedule, played } = progress;
  const stage = stageOf(schedule);
  const { name = '', logo } = schedule?.programme ?? {};
  const title = programmeName({ name });
  return (
    <div class="between-games" data-stage={stage}>
      <div class="between-main">
        {logo && <img class="evening-logo" src={logo} alt="" />}
        {stage === 'interval' ? (
          <>
            <h2>{t('Interval')}</h2>
            <Countdown end={schedule?.intervalEnd ?? 0} />
          </>
        ) : (
          <>
            <p>{stage === 'closing' ? t('Thank you for playing') : t('Welcome')}</p>
            <h2 dir="auto" style={letterCounts(title)}>
              {title}
            </h2>
          </>
        )}
        {stage === 'closing' ? <Thanks played={played} /> : schedule && <ComingGame schedule={schedule} />}
      </div>
      {joining && stage !== 'closing' && <JoinPanel {...joining} />}
    </div>
  );
}

function Countdown({ end }: { end: number }) {
  const [, tick] = useState(0);
  const msLeft = end - Date.now();
  useLayoutEffect(() => {
    if (msLeft <= 0) return;
    const timer = setTimeout(() => tick(msLeft), msLeft % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  const clock = formatClock(Math.ceil(msLeft / 1000));
  return msLeft > 0 ? (
    <p class="countdown" role="timer" dir="ltr" style={letterCounts(clock)}>
      {clock}
    </p>
  ) : (
    <p class="countdown-over">{t('Please take your seats')}</p>
  );
}

function ComingGame({ schedule }: { schedule: Schedule }) {
  const game = currentGame(schedule) ?? gameToCome(schedule);
  if (!game) return null;
  const prizes = game.prizes
    .slice(-MAX_PRIZES_SHOWN)
    .map(({ pattern, description }) => description || localize(patternTitle(pattern)));
  const chip = <GameChip number={gameNumber(schedule.programme, game)} colour={game.colour} />;
  return (
    <div class="coming-game">
      <p>{tParts('Next: {game}', { game: chip })}</p>
      <small>{joinLabels(prizes)}</small>
    </div>
  );
}

function Thanks({ played }: { played: readonly PlayedGame[] }) {
  const awards = played.flatMap((game) => game.awards);
  const names = [...new Set(awards.filter(({ name }) => name).map(winnerTitle))].slice(-MAX_NAMES_SHOWN);
  const sponsors = [...new Set(awards.flatMap(({ sponsor }) => sponsor ?? []))].slice(-MAX_NAMES_SHOWN);
  return (
    <>
      {names.length > 0 && <small>{t('Winners: {names}', { names: joinLabels(names) })}</small>}
      {sponsors.length > 0 && (
        <small>{t('With thanks to: {sponsors}', { sponsors: joinLabels(sponsors) })}</small>
      )}
    </>
  );
}

function JoinPanel({ code, link, address }: Joining) {
  return (
    <div class="join-panel">
      {link && <QrCode class="join-qr" text={link} label={t('QR code for {link}', { link })} />}
      {address && <small dir="ltr">{address}</small>}
      <p>{tParts('Room code {code}', { code: <b dir="ltr">{code}</b> })}</p>
    </div>
  );
}
