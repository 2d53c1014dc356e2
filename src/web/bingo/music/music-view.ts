import type { BingoView } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { type Playlist, songOf } from './playlist.ts';

/** Identifies the latest call of a game. */
export function callKey({ called }: BingoView): string {
  return `${called.length}/${called.at(-1)}`;
}

export function describeSong(playlist: Playlist, title: unknown): string {
  return [title, songOf(playlist, title)?.artist].filter(Boolean).join(' · ');
}

/** The view for the room to see. The latest title is held back until it is revealed or the game is over. */
export function musicView(playlist: Playlist, view: BingoView, isRevealed: boolean): BingoView {
  const number = view.called.length;
  const isShown = isRevealed || view.prizes.every(({ closed }) => closed);
  const clues = view.called.map((title, index) =>
    isShown || index < number - 1 ? describeSong(playlist, title) : t('Song {number, number}', { number }),
  );
  return { ...view, clues };
}
