import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import type { ReverseGameId } from '../../coach/guessing.ts';
import { gapsIn } from '../../coach/hangman/reverse-game.ts';
import { upTo } from '../../coach/split.ts';
import { moveLabel } from '../../coach/wording.ts';
import { counted } from '../../core/text.ts';
import { LEGEND } from '../../games/bulls/wording.ts';
import type { ViewOf } from '../../games/games.ts';
import { directionOf } from '../boards/direction.ts';
import { Button } from '../ui/button.tsx';
import { Choice, Form, Problem } from '../ui/fields.tsx';
import { useGrid } from '../ui/grid.ts';

export interface ReplyProps<View> {
  readonly view: View;
  readonly guess: string;
  /** The earlier reply, where it is being corrected. */
  readonly earlier: readonly number[] | undefined;
  readonly onReply: (reply: number[]) => void;
}

function Places({ view, guess, earlier = [], onReply }: ReplyProps<ViewOf<'hangman'>>) {
  const [chosen, setChosen] = useState([...earlier]);
  const letter = moveLabel(guess, view);
  const grid = useGrid(`The places of ${letter}`);
  const gaps = gapsIn(view);
  const words: number[][] = [[]];
  view.letters.forEach(
    (shown, place) => void (shown === ' ' ? words.push([]) : words.at(-1)?.push(gaps.indexOf(place))),
  );

  function place(gap: number) {
    const known = view.letters[gaps[gap] as number];
    const other = known && known !== guess ? moveLabel(known, view) : undefined;
    const isChosen = chosen.includes(gap);
    return (
      <button
        {...grid.button(gap)}
        key={gap}
        class={`button ${isChosen ? 'primary' : ''}`}
        aria-label={`Place ${gap + 1}${other ? `, ${other}` : ''}`}
        aria-pressed={isChosen}
        onClick={() => setChosen(isChosen ? chosen.filter((one) => one !== gap) : [...chosen, gap])}
      >
        {isChosen ? letter : other}
      </button>
    );
  }

  return (
    <Form onSubmit={() => onReply(chosen.toSorted((a, b) => a - b))}>
      <div {...grid.group} class="gaps" dir={directionOf(view.keys)}>
        {words.map((word) => (
          <span key={word[0]}>{word.map(place)}</span>
        ))}
      </div>
      <p class="note">
        Press each place that holds {letter}. The computer has {counted(view.lives, 'life', 'lives')} left.
      </p>
      <Button look="primary large">
        {chosen.length === 0 ? `There is no ${letter}` : `${letter} is in ${counted(chosen.length, 'place')}`}
      </Button>
    </Form>
  );
}

function Score({ view: { length }, earlier = [], onReply }: ReplyProps<ViewOf<'bulls'>>) {
  const [bulls, setBulls] = useState(earlier[0] ?? 0);
  const [cows, setCows] = useState(earlier[1] ?? 0);
  const options = upTo(length + 1).map((count) => [count, `${count}`] as const);
  const isTooMany = bulls + cows > length;
  return (
    <Form onSubmit={() => isTooMany || onReply([bulls, cows])}>
      <Choice label={`Bulls: ${LEGEND.bull}`} value={bulls} options={options} onChange={setBulls} />
      <Choice label={`Cows: ${LEGEND.cow}`} value={cows} options={options} onChange={setCows} />
      <Problem message={isTooMany ? `Bulls and cows together cannot be more than ${length}.` : undefined} />
      <Button look="primary large">{bulls === length ? 'That is it!' : 'Answer'}</Button>
    </Form>
  );
}

export const REPLY_FORMS: {
  readonly [Id in ReverseGameId]: { Form: ComponentType<ReplyProps<ViewOf<Id>>>; asks: string };
} = {
  hangman: { Form: Places, asks: 'Where is' },
  bulls: { Form: Score, asks: 'Is it' },
};
