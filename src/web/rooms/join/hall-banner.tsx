import { COLOUR_TABLE, COLOURS } from '../../../games/bingo/colours.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { Clock } from '../clock.tsx';
import type { SeatProps } from './seat-props.ts';
import './hall-banner.css';

/** The game of a programme in its colour, with the prize being played for. Between games, the interval. */
export default function HallBanner({ player }: SeatProps) {
  const { display = {}, interval, view } = player.room;
  if (interval) {
    const { due, next } = interval;
    return (
      <div class="room-hall-banner" role="status">
        <b>
          {t('Interval')} {due !== null && <Clock member={player} due={due} />}
        </b>
        {next && <span dir="auto">{t('Next: {next}', { next })}</span>}
      </div>
    );
  }
  const id = COLOURS.find((known) => known === display.colour);
  const colour = id && COLOUR_TABLE[id];
  const { description, sponsor } = display.prizes?.[view && 'prize' in view ? view.prize : 0] ?? {};
  const game = [display.title, colour && localize(colour.name)].filter(Boolean).join(' · ');
  const prize = [description, sponsor && t('Sponsored by {sponsor}', { sponsor })]
    .filter(Boolean)
    .join(' · ');
  if (!game && !prize) return null;
  return (
    <div class="room-hall-banner" style={colour && { background: colour.strong, color: '#fff' }}>
      {game && <b dir="auto">{game}</b>}
      {prize && <span dir="auto">{prize}</span>}
    </div>
  );
}
