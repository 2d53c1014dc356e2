import type { BingoView } from '../../../games/bingo/view.ts';
import { createStore } from '../../ui/subscriptions.ts';

interface SongPlayer {
  /** Plays the clip of the latest call. */
  play(view: BingoView): void;
  stop(): void;
  isPlaying(): boolean;
}

/** Set while this window calls music. It takes the place of the voice, which would say the title. */
export const songPlayer = createStore<SongPlayer | undefined>(undefined);
