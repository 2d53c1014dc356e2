import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Status } from '../../core/game.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { t } from '../../i18n/messages.ts';
import type { Assignment } from '../../play/homework/assignment.ts';
import { callPuzzle } from '../../play/homework/clue-bingo.ts';
import type { Progress } from '../../play/homework/progress-schema.ts';
import { attemptsOf } from '../../play/list-run/list-run.ts';
import type { Entry } from '../../words/entry.ts';
import { Picture } from '../media/picture.ts';
import { Confetti } from '../play/confetti.tsx';
import { sound } from '../play/sounds.ts';
import { Speaker } from '../speech/speaker.tsx';
import { focusGame } from '../ui/game-focus.ts';
import { useGrid } from '../ui/grid.ts';
import { Icon } from '../ui/icon.tsx';
import { useResultHold } from '../ui/input-guard.ts';

/** Longer words need the wider squares of two columns on a phone. */
const MAX_NARROW_WORD = 8;

interface BingoBoardProps {
  readonly assignment: Assignment;
  readonly progress: Progress;
  /** The called word's position in the list. */
  readonly index: number;
  readonly status: Status;
  readonly play: (move: string) => void;
  readonly statusBar: ComponentChildren;
  readonly ending: ComponentChildren;
}

/** One call of Bingo by clue. Give it a new `key` for each call. */
export function BingoBoard({
  assignment,
  progress,
  index,
  status,
  play,
  statusBar,
  ending,
}: BingoBoardProps) {
  const { entries, lang, settings } = assignment;
  const { run, moves } = progress;
  const wordAt = (position: number) => (entries[position] as Entry).word;
  const card = useMemo(
    () => shuffled(callPuzzle(assignment, index).card, seededRandom(run.seed, 'card')),
    [],
  );
  const found = new Set(attemptsOf(run, status).flatMap(({ word, won }) => (won ? word : [])));
  const isOver = status !== 'playing';
  const isFull = card.every((position) => found.has(wordAt(position)));
  const justEnded = useRef(status).current === 'playing' && isOver;
  const grid = useGrid(t('Your bingo card'));
  useResultHold(justEnded);
  useLayoutEffect(() => {
    if (justEnded) sound(isFull ? 'won' : status === 'won' ? 'good' : 'bad');
    focusGame();
  }, [isOver]);

  const hasLongWord = card.some((position) =>
    wordAt(position)
      .split(/[ -]/)
      .some(({ length }) => length > MAX_NARROW_WORD),
  );
  const columns = hasLongWord || [2, 4, 8, 10].includes(card.length) ? 2 : 3;
  function message(): string {
    const word = wordAt(index);
    if (!isOver) return t('Tap the word on your card.');
    if (status === 'lost') return t('It was “{word}”.', { word });
    return isFull ? t('Bingo! Your card is full.') : t('Yes, it is “{word}”.', { word });
  }

  return (
    <div class="clue-bingo" data-early-reader={settings.earlyReader || undefined}>
      {statusBar}
      <div class="clue-bingo-call" aria-live="polite">
        <Call assignment={assignment} entry={entries[index] as Entry} />
      </div>
      <div {...grid.group} class="clue-bingo-card" style={{ '--columns': columns }}>
        {card.map((position, place) => {
          const isMarked = found.has(wordAt(position));
          const isWrong = status === 'lost' && moves[0] === String(position);
          const isBlocked = isOver || isMarked;
          return (
            <button
              key={position}
              {...grid.button(place)}
              dir="auto"
              lang={lang}
              aria-pressed={isMarked}
              aria-disabled={isBlocked}
              data-state={isWrong ? 'wrong' : isOver && position === index ? 'called' : undefined}
              onClick={() => isBlocked || play(String(position))}
            >
              {(isMarked || isWrong) && <Icon name={isMarked ? 'tick' : 'close'} />}
              {wordAt(position)}
            </button>
          );
        })}
      </div>
      <div class="clue-bingo-foot">
        <p class={`message ${status}`} role="status">
          {message()}
        </p>
        {ending}
      </div>
      {justEnded && isFull && <Confetti />}
    </div>
  );
}

function Call({ assignment: { settings, lang }, entry }: { assignment: Assignment; entry: Entry }) {
  const { word, sound: recording, picture, clue } = entry;
  if (settings.listen) {
    return (
      <Speaker word={word} lang={lang} sound={recording} isClue>
        {clue && <p dir="auto">{clue}</p>}
      </Speaker>
    );
  }
  if (settings.callBy === 'clue' || !picture) return <p dir="auto">{clue}</p>;
  return (
    <Picture id={picture} alt={clue ?? t('The picture to name')} class="clue-bingo-picture">
      <p dir="auto">
        {clue ?? t('This picture is not on this device. Ask your teacher for the homework file.')}
      </p>
    </Picture>
  );
}
