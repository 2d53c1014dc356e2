import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { REVERSE_GAMES } from '../../coach/guessing.ts';
import type { Answer } from '../../coach/reverse-game.ts';
import { localize, t } from '../../i18n/messages.ts';
import { askToConfirm } from '../ui/ask.tsx';
import { Button } from '../ui/button.tsx';
import { Problem } from '../ui/fields.tsx';
import { useResultHold } from '../ui/input-guard.ts';
import { LOAD_FAILED, useLoaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { askTurn } from './ask-turn.ts';
import { GuessSetupForm } from './guess-setup.tsx';
import { MoveText } from './move-text.tsx';
import { REPLY_FORMS, type ReplyForm } from './reply-forms.tsx';
import { type GuessSetup, savedGuessing } from './saved-guessing.ts';
import './guess.css';

export default function GuessPage() {
  const { setup, answers } = useValue(savedGuessing);
  return (
    <Page title={t('The computer guesses')} accent={answers && setup?.game}>
      <div class="guessing stack">
        {setup && answers ? (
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
  // The answers are loaded together with their turn, so that the page never mixes old and new.
  const { value, failed } = useLoaded(
    async () => ({ answers: given, turn: await askTurn(setup, given) }),
    [given],
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [value, fixing]);
  const kind = value?.turn.ok ? value.turn.value.kind : undefined;
  const isOver = kind === 'won' || kind === 'lost';
  useResultHold(isOver);

  const startAgain = () => savedGuessing.set({ setup });
  if (!value?.turn.ok) {
    const problem = failed ? LOAD_FAILED : value?.turn.ok === false ? value.turn : undefined;
    return (
      <>
        <Problem message={problem && localize(problem)} />
        {problem && <Button onClick={startAgain}>{t('Start again')}</Button>}
      </>
    );
  }

  const { answers } = value;
  const turn = value.turn.value;
  const { view } = turn;
  const earlier = fixing === undefined ? undefined : answers[fixing];
  const guess = earlier?.guess ?? (turn.kind === 'guess' ? turn.hint.move : undefined);
  const { Form, question } = REPLY_FORMS[setup.game] as ReplyForm<object>;

  function answer(asked: string, reply: number[]) {
    const changed = answers.toSpliced(fixing ?? answers.length, 1, { guess: asked, reply });
    setFixing(undefined);
    savedGuessing.set({ setup, answers: changed });
  }

  async function abandon() {
    const detail = t('The computer has not finished guessing.');
    if (
      answers.length === 0 ||
      (await askToConfirm({ title: t('Start again?'), detail, yes: t('Start again'), no: t('Keep playing') }))
    )
      startAgain();
  }

  return (
    <>
      <section class="panel stack" aria-busy={answers !== given}>
        <h2 ref={heading} tabIndex={-1} aria-describedby="reasoning">
          {guess === undefined
            ? isOver
              ? turn.message
              : t('Something does not add up')
            : question(
                <b>
                  <MoveText move={guess} view={view} />
                </b>,
              )}
        </h2>
        <p id="reasoning" class={turn.kind === 'conflict' && !earlier ? 'problem' : 'soft'}>
          {earlier
            ? t('You said: {reply}.', { reply: REVERSE_GAMES[setup.game].describeReply(earlier.reply) })
            : isOver
              ? t('If one of your answers was a slip, you can still change it.')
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
        {earlier && <Button onClick={() => setFixing(undefined)}>{t('Cancel')}</Button>}
        {isOver && !earlier && (
          <Button look="primary large" onClick={startAgain}>
            {t('Play again')}
          </Button>
        )}
      </section>
      {answers.length > 0 && (
        <ol class="answers" aria-label={t('Your answers')}>
          {answers.map(({ guess: tried, reply }, index) => {
            const conflicts = turn.kind === 'conflict' && turn.answers.includes(index);
            return (
              <li key={tried} class={conflicts ? 'conflicts' : undefined}>
                <span class="soft">{index + 1}</span>
                <b>
                  <MoveText move={tried} view={view} />
                </b>
                <span>
                  {REVERSE_GAMES[setup.game].describeReply(reply)}{' '}
                  {conflicts && <small class="problem">{t('Check this one')}</small>}
                </span>
                <Button look="quiet" onClick={() => setFixing(index)}>
                  <u aria-hidden="true">{t('Change')}</u>
                  <span class="visually-hidden">{t('Change answer {number}', { number: index + 1 })}</span>
                </Button>
              </li>
            );
          })}
        </ol>
      )}
      {!isOver && <Button onClick={abandon}>{t('Start again')}</Button>}
    </>
  );
}
