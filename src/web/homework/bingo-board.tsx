import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Status } from '../../core/game.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { t } from '../../i18n/messages.ts';
import type { CallView } from '../../play/homework/clue-bingo.ts';
import type { Entry } from '../../words/entry.ts';
import { Picture } from '../media/picture.ts';
import { Confetti } from '../play/confetti.tsx';
import { sound } from '../play/sounds.ts';
import { Speaker } from '../speech/speaker.tsx';
import { focusGame } from '../ui/game-focus.ts';
import { useGrid } from '../ui/grid.ts';
import { Icon } from '../ui/icon.tsx';
import { useResultHold } from '../ui/input-guard.ts';
import '../play/play.css';
import './bingo-board.css';

/** Longer words need the wider squares of two columns on a phone. */
const MAX_NARROW_WORD = 8;

interface BingoBoardProps {
  readonly call: CallView;
  /** The words that the pupil has found. */
  readonly marked: readonly string[];
  /** For a call by voice: the word or its recording. */
  readonly spoken: Partial<Entry>;
  /** Gives each pupil's card an order of its own. */
  readonly seed: string;
  readonly status: Status;
  readonly answer: string | undefined;
  readonly earlyReader: boolean | undefined;
  readonly locked?: boolean;
  /** A tap that the room has not answered yet. */
  readonly pending?: string | undefined;
  readonly play: (word: string) => void;
  readonly statusBar: ComponentChildren;
  readonly ending: ComponentChildren;
}

/** One call of Bingo by clue, in homework or in a self-paced room. Give it a new `key` for each call. */
export function BingoBoard(props: BingoBoardProps) {
  const { call, marked, status, answer = '', pending, play, statusBar, ending } = props;
  const card = useMemo(() => shuffled(call.card, seededRandom(props.seed, 'card')), [call.card.join()]);
  const isOver = status !== 'playing';
  const isFull = card.every((word) => marked.includes(word));
  const justEnded = useRef(status).current === 'playing' && isOver;
  const grid = useGrid(t('Your bingo card'));
  useResultHold(justEnded);
  useLayoutEffect(() => {
    if (justEnded) sound(isFull ? 'won' : status === 'won' ? 'good' : 'bad');
    // Left on the card, the focus would take the Enter that is meant for the next word.
    if (justEnded) (document.activeElement as HTMLElement | null)?.blur();
    focusGame();
  }, [isOver]);

  const hasLongWord = card.some((word) => word.split(/[ -]/).some(({ length }) => length > MAX_NARROW_WORD));
  const columns = hasLongWord || [2, 4, 8, 10].includes(card.length) ? 2 : 3;
  function message(): string {
    if (!isOver) return t('Tap the word on your card.');
    if (status === 'lost') return t('It was “{word}”.', { word: answer });
    return isFull ? t('Bingo! Your card is full.') : t('Yes, it is “{word}”.', { word: answer });
  }

  return (
    <div class="clue-bingo" data-early-reader={props.earlyReader || undefined}>
      {statusBar}
      <div class="clue-bingo-call" aria-live="polite">
        <Call {...props} />
      </div>
      <div {...grid.group} class="clue-bingo-card" style={{ '--columns': columns }}>
        {card.map((word, place) => {
          const isMarked = marked.includes(word);
          const isWrong = status === 'lost' && call.chosen === word;
          const isBlocked = isOver || isMarked || !!props.locked;
          return (
            <button
              key={word}
              {...grid.button(place)}
              dir="auto"
              lang={call.lang}
              aria-pressed={isMarked}
              aria-disabled={isBlocked}
              data-pending={word === pending || undefined}
              data-state={isWrong ? 'wrong' : isOver && word === answer ? 'called' : undefined}
              onClick={() => isBlocked || play(word)}
            >
              {(isMarked || isWrong) && <Icon name={isMarked ? 'tick' : 'close'} />}
              {word}
            </button>
          );
        })}
      </div>
      <div class="clue-bingo-foot">
        <p class={`message ${status}`} role="status">
          {message()}
          {pending !== undefined && <small class="sending">{t('Sending your move…')}</small>}
        </p>
        {ending}
      </div>
      {justEnded && isFull && <Confetti />}
    </div>
  );
}

function Call({ call: { callBy, lang, picture, clue }, spoken }: BingoBoardProps) {
  if (callBy === 'voice') {
    return (
      <Speaker word={spoken.word ?? ''} lang={lang} sound={spoken.sound} isClue>
        {clue && <p dir="auto">{clue}</p>}
      </Speaker>
    );
  }
  if (!picture) return <p dir="auto">{clue}</p>;
  return (
    <Picture id={picture} alt={clue ?? t('The picture to name')} class="clue-bingo-picture">
      <p dir="auto">
        {clue ?? t('This picture is not on this device. Ask your teacher for the homework file.')}
      </p>
    </Picture>
  );
}
