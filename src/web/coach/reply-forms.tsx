import type { ComponentChildren, ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../coach/collections.ts';
import type { ReverseGameId } from '../../coach/guessing.ts';
import { gapsIn } from '../../coach/hangman/reverse-game.ts';
import { moveLabel } from '../../coach/wording.ts';
import type { ViewOf } from '../../games/games.ts';
import { placesByWord } from '../../games/hangman/spelling.ts';
import { t, tParts } from '../../i18n/messages.ts';
import { directionOf } from '../boards/direction.ts';
import { Button } from '../ui/button.tsx';
import { Choice, Form, Problem } from '../ui/fields.tsx';
import { useGrid } from '../ui/grid.ts';

interface ReplyProps<View> {
  readonly view: View;
  readonly guess: string;
  /** The earlier reply, where it is being corrected. */
  readonly earlier: readonly number[] | undefined;
  readonly onReply: (reply: number[]) => void;
}

function Places({ view, guess, earlier = [], onReply }: ReplyProps<ViewOf<'hangman'>>) {
  const [chosen, setChosen] = useState([...earlier]);
  const letter = moveLabel(guess, view);
  const grid = useGrid(t('The places of {letter}', { letter }));
  const gaps = gapsIn(view);
  const words = placesByWord(view).map((places) => places.map((at) => gaps.indexOf(at)));

  function place(gap: number) {
    const known = view.letters[gaps[gap] as number];
    const other = known && known !== guess ? moveLabel(known, view) : undefined;
    const isChosen = chosen.includes(gap);
    return (
      <button
        {...grid.button(gap)}
        key={gap}
        class={`button ${isChosen ? 'primary' : ''}`}
        aria-label={
          other
            ? t('Place {number}, {letter}', { number: gap + 1, letter: other })
            : t('Place {number}', { number: gap + 1 })
        }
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
        {t(
          'Press each place that holds {letter}. The computer has {lives, plural, one {# life} other {# lives}} left.',
          { letter, lives: view.lives },
        )}
      </p>
      <Button look="primary large">
        {t(
          '{count, plural, =0 {There is no {letter}} one {{letter} is in # place} other {{letter} is in # places}}',
          { count: chosen.length, letter },
        )}
      </Button>
    </Form>
  );
}

function Score({ view: { length }, earlier = [], onReply }: ReplyProps<ViewOf<'bulls'>>) {
  const [bulls, setBulls] = useState(earlier[0] ?? 0);
  const [cows, setCows] = useState(earlier[1] ?? 0);
  const options = range(length + 1).map((count) => [count, `${count}`] as const);
  const isTooMany = bulls + cows > length;
  return (
    <Form onSubmit={() => isTooMany || onReply([bulls, cows])}>
      <Choice
        label={t('Bulls: right, and in the right place')}
        value={bulls}
        options={options}
        onChange={setBulls}
      />
      <Choice
        label={t('Cows: right, but in another place')}
        value={cows}
        options={options}
        onChange={setCows}
      />
      <Problem
        message={
          isTooMany ? t('Bulls and cows together cannot be more than {length}.', { length }) : undefined
        }
      />
      <Button look="primary large">{bulls === length ? t('That is it!') : t('Answer', {}, 'verb')}</Button>
    </Form>
  );
}

export interface ReplyForm<View> {
  readonly Form: ComponentType<ReplyProps<View>>;
  question(guess: ComponentChildren): ComponentChildren;
}

export const REPLY_FORMS: { readonly [Id in ReverseGameId]: ReplyForm<ViewOf<Id>> } = {
  hangman: { Form: Places, question: (guess) => tParts('Where is {guess}?', { guess }) },
  bulls: { Form: Score, question: (guess) => tParts('Is it {guess}?', { guess }) },
};
