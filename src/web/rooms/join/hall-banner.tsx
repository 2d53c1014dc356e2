import { COLOUR_TABLE, COLOURS } from '../../../games/bingo/colours.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { describePrize, gameTitle, joinLabels } from '../../../play/bingo/programme/labels.ts';
import { Picture } from '../../media/picture.ts';
import { Clock } from '../clock.tsx';
import { useRoomMedia } from '../use-room-media.ts';
import type { SeatProps } from './seat-props.ts';
import './hall-banner.css';

/** The game of a programme in its colour, with the prize being played for. Between games, the interval. */
export default function HallBanner({ player }: SeatProps) {
  const { display = {}, interval, view, phase } = player.room;
  useRoomMedia(player, display.logo !== undefined);
  const logo = display.logo && <Picture id={display.logo} class="room-hall-logo" />;
  const colourId = COLOURS.find((known) => known === display.colour);
  const colour = colourId && COLOUR_TABLE[colourId];
  const game = display.number ? gameTitle(display.number, colourId) : colour && localize(colour.name);
  if (interval) {
    // In the lobby, the room is already set up for the game that follows.
    const next = interval.next ?? (phase === 'lobby' && display.number && game);
    return (
      <div class="room-hall-banner" role="status">
        {logo}
        <p>
          <b>
            {t('Interval')} {interval.due !== null && <Clock member={player} due={interval.due} />}
          </b>
          {next && <span>{t('Next: {game}', { game: next })}</span>}
        </p>
      </div>
    );
  }
  const title = joinLabels([display.title, game]);
  const prize = describePrize(display.prizes?.[view && 'prize' in view ? view.prize : 0] ?? {});
  if (!title && !prize && !logo) return null;
  return (
    <div class="room-hall-banner" style={colour && { background: colour.strong, color: '#fff' }}>
      {logo}
      <p>
        {title && <b>{title}</b>}
        {prize && <span>{prize}</span>}
      </p>
    </div>
  );
}
