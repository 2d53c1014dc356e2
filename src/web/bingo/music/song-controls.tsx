import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BingoView } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useKeys } from '../../ui/keys.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { type CallPlayer, useCallPlayer } from '../caller/call-player.ts';
import { playingAudio, stopClip } from './clip-player.ts';
import { FilePicker } from './file-picker.tsx';
import { callKey, describeSong } from './music-view.ts';
import { type Playlist, songOf } from './playlist.ts';
import { revealedCall } from './reveal-store.ts';
import { useSongs } from './use-songs.ts';
import './music.css';

/** Replay and Reveal, in the operator's window. */
export default function SongControls({ playlist, view }: { playlist: Playlist; view: BingoView }) {
  const audio = useSongs(playlist);
  const [dialog, setDialog] = useState<'files' | 'title'>();
  const title = view.called.at(-1);
  const song = songOf(playlist, title);
  const isRevealed = useValue(revealedCall) === callKey(view);
  const reveal = () => revealedCall.set(isRevealed ? '' : callKey(view));

  const play = useRef((_: unknown) => {});
  play.current = (called) => {
    const latest = songOf(playlist, called);
    if (latest) audio.play(latest);
    else stopClip();
  };
  const [player] = useState<CallPlayer>({
    play: (ball) => play.current(ball),
    stop: stopClip,
    isPlaying: () => !!playingAudio.get(),
  });
  useCallPlayer(player);
  // The next game may begin with the same song.
  useLayoutEffect(() => void (title === undefined && revealedCall.set('')), [title]);
  useKeys((key) => {
    // "Back" on a presenter's remote.
    const reveals = title !== undefined && ['PageUp', 'ArrowLeft'].includes(key);
    if (reveals) reveal();
    return reveals;
  });

  const onClose = () => setDialog(undefined);
  const lost = audio.lost.length;
  const canPlay = song && audio.canPlay(song);
  return (
    <div class="music-controls">
      {title === undefined || canPlay ? (
        <>
          <Button disabled={!song} onClick={() => player.play(title ?? '')}>
            {t('Replay')}
          </Button>
          <Button disabled={!song || !audio.isPlaying(song)} onClick={stopClip}>
            {t('Stop')}
          </Button>
        </>
      ) : (
        <Button onClick={() => setDialog('title')}>{t('Which song do I play?')}</Button>
      )}
      <Button look="primary" disabled={title === undefined} onClick={reveal}>
        {isRevealed ? t('Hide the title') : t('Reveal')}
      </Button>
      {lost > 0 && (
        <span class="music-lost" role="status">
          <Button onClick={() => setDialog('files')}>
            {t('Find {lost, plural, one {# lost song} other {# lost songs}}', { lost })}
          </Button>
        </span>
      )}
      {dialog === 'title' && (
        <Dialog title={t('Play this on your own player')} onClose={onClose}>
          <p dir="auto">{describeSong(playlist, title)}</p>
        </Dialog>
      )}
      {dialog === 'files' && (
        <Dialog title={t('Find the music')} onClose={onClose}>
          <FilePicker playlist={() => playlist} mayAdd={false}>
            <p role="status">
              {t(
                '{lost, plural, =0 {Every song is back.} one {This browser has lost # song. Choose its folder again. The evening stays as it is.} other {This browser has lost # songs. Choose their folder again. The evening stays as it is.}}',
                { lost },
              )}
            </p>
          </FilePicker>
          {lost === 0 && (
            <Button look="primary" onClick={onClose}>
              {t('Continue')}
            </Button>
          )}
        </Dialog>
      )}
    </div>
  );
}
