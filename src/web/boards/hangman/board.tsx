import type { HangmanView } from '../../../games/hangman/rules.ts';
import { livesLeft } from '../../../games/hangman/wording.ts';
import { t } from '../../../i18n/messages.ts';
import { keyLabel } from '../../../words/letters.ts';
import { lazy } from '../../ui/loaded.tsx';
import { Clue } from '../clue.tsx';
import type { BoardProps } from '../game-ui.ts';
import { Gallows } from './gallows.tsx';
import { Keyboard } from './keyboard.tsx';
import { type LetterFace, Word } from './word.tsx';
import './hangman.css';

const Balloons = lazy(async () => ({ default: (await import('./balloons.tsx')).Balloons }));

export function HangmanBoard(props: BoardProps<'hangman'>) {
  const { view, status, answer, draft, message, ending, preferences, extras } = props;
  const Drawing = preferences.picture === 'gentle' ? Balloons : Gallows;
  const face = extras.face ?? ((letter: string) => keyLabel(letter, view.lang));
  return (
    <div class="board hangman">
      <div class="scene">
        {extras.picture}
        <div class="drawing">
          <Drawing lives={view.lives} maxLives={view.maxLives} hasWon={status === 'won'} />
          <Tally view={view} face={face} />
        </div>
      </div>
      <div class="side">
        <Clue
          text={view.clue}
          lang={view.lang}
          isOver={status !== 'playing'}
          when={preferences.clue}
          hasPicture={!!view.picture}
          draft={draft}
        />
        {extras.controls}
        <Word view={view} answer={answer} face={face} />
        {message}
        {ending || <Keyboard {...props} face={face} />}
      </div>
    </div>
  );
}

function Tally({ view, face }: { view: HangmanView; face: LetterFace }) {
  const misses = view.guesses.filter(({ found }) => found === 0);
  return (
    <div class="tally">
      <p class="lives">{livesLeft(view)}</p>
      <p class="wrong">
        {misses.length > 0 && <span class="visually-hidden">{t('Wrong:')}</span>}
        {misses.map(({ guess, whole }) => (
          <s key={guess + whole} lang={view.lang}>
            {whole ? guess : face(guess)}{' '}
          </s>
        ))}
      </p>
    </div>
  );
}
