import type { ComponentType } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { REVERSE_GAMES } from '../../coach/guessing.ts';
import type { Answer } from '../../coach/reverse-game.ts';
import { moveLabel } from '../../coach/wording.ts';
import { askToConfirm } from '../ui/ask.tsx';
import { Button } from '../ui/button.tsx';
import { Problem } from '../ui/fields.tsx';
import { NOT_LOADED, useLoaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { askTurn } from './ask-turn.ts';
import { GuessSetupForm } from './guess-setup.tsx';
import { REPLY_FORMS, type ReplyProps } from './reply-forms.tsx';
import { type GuessSetup, savedGuessing } from './saved-guessing.ts';
import './guess.css';

export default function GuessPage() {
  const { setup, answers } = useValue(savedGuessing);
  return (
    <Page title="The computer guesses" accent={answers && setup.game}>
      <div class="guessing stack">
        {answers ? (
          <Guessing key={JSON.stringify(setup)} setup={setup} given={answers} />
        ) : (
          <GuessSetupForm
            first={setup}
            onStart={(chosen) => savedGuessing.set({ setup: chosen, answers: [] })}
          />
        )}
      </div>
    </Page>
  );
}

function Guessing({ setup, given }: { setup: GuessSetup; given: readonly Answer[] }) {
  const [fixing, setFixing] = useState<number>();
  // The answers travel with the turn that they led to, so that the page never mixes old and new.
  const { value, failed } = useLoaded(
    async () => ({ answers: given, turn: await askTurn(setup, given) }),
    [given],
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [value, fixing]);

  const startAgain = () => savedGuessing.set({ setup });
  if (!value?.turn.ok) {
    const problem = failed ? NOT_LOADED : value?.turn.ok === false ? value.turn.message : undefined;
    return (
      <>
        <Problem message={problem} />
        {problem && <Button onClick={startAgain}>Start again</Button>}
      </>
    );
  }

  const { answers } = value;
  const turn = value.turn.value;
  const { view } = turn;
  const isOver = turn.kind === 'won' || turn.kind === 'lost';
  const earlier = fixing === undefined ? undefined : answers[fixing];
  const guess = earlier?.guess ?? (turn.kind === 'guess' ? turn.hint.move : undefined);
  const { Form, asks } = REPLY_FORMS[setup.game] as { Form: ComponentType<ReplyProps<object>>; asks: string };

  function answer(asked: string, reply: number[]) {
    const changed = answers.toSpliced(fixing ?? answers.length, 1, { guess: asked, reply });
    setFixing(undefined);
    savedGuessing.set({ setup, answers: changed });
  }

  async function abandon() {
    const detail = 'The computer has not finished guessing.';
    if (
      answers.length === 0 ||
      (await askToConfirm({ title: 'Start again?', detail, yes: 'Start again', no: 'Keep playing' }))
    )
      startAgain();
  }

  return (
    <>
      <section class="panel stack" aria-busy={answers !== given}>
        <h2 ref={heading} tabIndex={-1} aria-describedby="reasoning">
          {guess === undefined ? (
            isOver ? (
              turn.message
            ) : (
              'Something does not add up'
            )
          ) : (
            <>
              {asks} <b>{moveLabel(guess, view)}</b>?
            </>
          )}
        </h2>
        <p id="reasoning" class={turn.kind === 'clash' && !earlier ? 'problem' : 'soft'}>
          {earlier
            ? `You said: ${REVERSE_GAMES[setup.game].describe(earlier.reply)}.`
            : isOver
              ? 'If one of your answers was a slip, you can still change it.'
              : turn.message}
        </p>
        {guess !== undefined && (
          <Form
            key={`${guess} ${fixing}`}
            {...{ view, guess }}
            earlier={earlier?.reply}
            onReply={(reply) => answer(guess, reply)}
          />
        )}
        {earlier && <Button onClick={() => setFixing(undefined)}>Leave it as it was</Button>}
        {isOver && !earlier && (
          <Button look="primary large" onClick={({ detail }) => detail <= 1 && startAgain()}>
            Play again
          </Button>
        )}
      </section>
      {answers.length > 0 && (
        <ol class="answers" aria-label="Your answers">
          {answers.map(({ guess: tried, reply }, index) => {
            const clashes = turn.kind === 'clash' && turn.answers.includes(index);
            return (
              <li key={tried} class={clashes ? 'clashes' : undefined}>
                <span class="soft">{index + 1}</span>
                <b>{moveLabel(tried, view)}</b>
                <span>
                  {REVERSE_GAMES[setup.game].describe(reply)}{' '}
                  {clashes && <small class="problem">Check this one</small>}
                </span>
                <Button look="quiet" onClick={() => setFixing(index)}>
                  <u>Change</u>
                  <span class="unseen"> answer {index + 1}</span>
                </Button>
              </li>
            );
          })}
        </ol>
      )}
      {!isOver && <Button onClick={abandon}>Start again</Button>}
    </>
  );
}
