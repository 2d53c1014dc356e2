import type { Wording } from '../../../core/game.ts';
import type { HangmanView } from '../../../games/hangman/rules.ts';
import { t } from '../../../i18n/messages.ts';
import { lowerCaseFor } from '../../../words/entry.ts';
import type { BoardProps } from '../../boards/game-ui.ts';
import { Picture } from '../../media/picture.ts';
import { Speaker } from '../../speech/speaker.tsx';
import type { PlayProps } from '../play-props.ts';
import './picture-clue.css';

export function extendHangman(
  board: BoardProps<'hangman'>,
  { secret, words }: PlayProps<'hangman'>,
): BoardProps<'hangman'> {
  const { view, status, draft, preferences, advice } = board;
  const { clue, listen, earlyReader } = preferences;
  const isOver = status !== 'playing';
  const isClueShown = clue === 'always' || (clue === 'request' && (isOver || draft.get().clueShown));
  const lowerCase = lowerCaseFor(view.lang);
  // A child who cannot read the hint sees its key ringed.
  const face = (letter: string) =>
    letter === advice?.move ? <span class="advised-key">{lowerCase(letter)}</span> : lowerCase(letter);
  return {
    ...board,
    // An early reader gets the picture alone, which leaves it more room. Its label still has the text.
    view: earlyReader && view.picture ? { ...view, clue: null } : view,
    preferences: earlyReader ? { ...preferences, picture: 'gentle' } : preferences,
    extras: {
      ...(earlyReader && { face }),
      picture: view.picture && isClueShown && (
        <div class="picture-clue">
          <Picture id={view.picture} alt={view.clue ?? t('The clue is a picture.')}>
            <p class="note">{(earlyReader && view.clue) || t('This device does not have the picture.')}</p>
          </Picture>
        </div>
      ),
      controls: listen && (secret?.word || secret?.sound) && !isOver && (
        <Speaker isClue word={secret.word ?? ''} lang={view.lang} sound={secret.sound} words={words} />
      ),
    },
  };
}

/** Shorter sentences, with the letter as the keys show it. */
export function earlyReaderWording(plain: Wording<HangmanView>): Wording<HangmanView> {
  return {
    ...plain,
    opening: () => t('Pick a letter.'),
    move(view, before) {
      const last = view.guesses.at(-1);
      if (!last || last.whole) return plain.move(view, before);
      const letter = last.guess;
      return last.found ? t('Yes, {letter}!', { letter }) : t('No {letter}.', { letter });
    },
  };
}
