import type { HangmanView } from '../../../games/hangman/rules.ts';
import { livesLeft } from '../../../games/hangman/wording.ts';
import { t } from '../../../i18n/messages.ts';
import { keyLabel } from '../../../words/letters.ts';
import { preferences } from '../../preferences.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { Clue } from '../clue.tsx';
import type { BoardProps } from '../game-ui.ts';
import { Balloons } from './balloons.tsx';
import { Gallows } from './gallows.tsx';
import { Keyboard } from './keyboard.tsx';
import { Word } from './word.tsx';
import './hangman.css';

export function HangmanBoard(props: BoardProps<'hangman'>) {
  const { view, status, answer, draft, message, ending } = props;
  const Picture = useValue(preferences).picture === 'gentle' ? Balloons : Gallows;
  return (
    <div class="board hangman">
      <div class="scene">
        <div class="drawing">
          <Picture lives={view.lives} maxLives={view.maxLives} hasWon={status === 'won'} />
          <Tally view={view} />
        </div>
      </div>
      <div class="side">
        <Clue text={view.clue} lang={view.lang} isOver={status !== 'playing'} draft={draft} />
        <Word view={view} answer={answer} />
        {message}
        {ending || <Keyboard {...props} />}
      </div>
    </div>
  );
}

function Tally({ view }: { view: HangmanView }) {
  const misses = view.guesses.filter(({ found }) => found === 0);
  return (
    <div class="tally">
      <p class="lives">{livesLeft(view)}</p>
      <p class="wrong">
        {misses.length > 0 && <span class="visually-hidden">{t('Wrong:')}</span>}
        {misses.map(({ guess, whole }) => (
          <s key={guess + whole} lang={view.lang}>
            {whole ? guess : keyLabel(guess, view.lang)}{' '}
          </s>
        ))}
      </p>
    </div>
  );
}
