import { t } from '../../i18n/messages.ts';
import { Balloons } from '../boards/hangman/balloons.tsx';
import { Gallows } from '../boards/hangman/gallows.tsx';
import { prefer, preferences } from '../preferences.ts';
import { Button } from '../ui/button.tsx';
import { LineDrawing } from '../ui/icon.tsx';
import { useValue } from '../ui/subscriptions.ts';

/** The picture that a game of Hangman will show on this device. */
export function HangmanPicture() {
  const { picture, earlyReader } = useValue(preferences);
  return earlyReader || picture === 'gentle' ? (
    <Balloons lives={6} maxLives={6} />
  ) : (
    <Gallows lives={3} maxLives={6} />
  );
}

export function HangmanPictureSwitch() {
  const { picture, earlyReader } = useValue(preferences);
  if (earlyReader) return null;
  const isGentle = picture === 'gentle';
  return (
    <Button onClick={() => prefer({ picture: isGentle ? 'gallows' : 'gentle' })}>
      <LineDrawing
        path={
          isGentle ? 'M4 21h9M7 21V4h10v5M7 8l4-4' : 'M12 3c-7 0-7 10 0 13c7-3 7-13 0-13M12 16c-2 2 2 3 0 6'
        }
      />
      <span class="visually-hidden">
        {isGentle ? t('Play Hangman with the gallows') : t('Play Hangman with balloons')}
      </span>
    </Button>
  );
}
