import { useState } from 'preact/hooks';
import { defaultPrizes } from '../../../games/bingo/patterns.ts';
import { hashFor } from '../../address.ts';
import { Button } from '../../ui/button.tsx';
import { Form, Problem, Toggle } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { type CardChoice, useChosenCards } from '../cards/card-choice.ts';
import { CardChoiceFields } from '../cards/card-choice-fields.tsx';
import { printedAs } from '../cards/printed.ts';
import { beginEvening } from './evening.ts';
import { OddsCharts } from './odds-charts.tsx';
import { PlayersField, PrizeFields } from './prize-fields.tsx';
import { changeSetup, setupForm } from './setup-form.ts';
import { sayOpening } from './speech.ts';
import { VoiceFields } from './voice-fields.tsx';

export function Setup() {
  const form = useValue(setupForm);
  const { choice, players, lastBall = false } = form;
  const chosen = useChosenCards(choice);
  const cards = chosen?.ok ? chosen.value : undefined;
  const [refused, setRefused] = useState({ form, message: '' });
  const prizes = cards ? (form.prizes ?? defaultPrizes(cards.series.format)) : [];
  const hasClues = cards?.series.entries.some(({ clue }) => clue) ?? false;
  const byClue = hasClues && form.byClue === true;

  function choose(next: CardChoice) {
    const printed = next.source === 'printed' ? printedAs(next.id) : undefined;
    changeSetup({ choice: next, prizes: undefined, ...(printed && { players: printed.last }) });
  }

  function start() {
    if (!cards) return;
    const rules = {
      pattern: prizes,
      claims: lastBall ? 'last-ball' : 'open',
      callBy: byClue ? 'clue' : 'word',
    } as const;
    const begun = beginEvening(
      { ...cards.options, ...rules, players },
      choice.source === 'new' ? 'unknown' : 'named',
    );
    if (begun.ok) sayOpening(begun.value.session.view);
    else setRefused({ form, message: begun.message });
  }

  return (
    <Page title="Call a bingo night" accent="bingo">
      <Form onSubmit={start}>
        <div class="side-by-side">
          <div class="stack">
            <CardChoiceFields value={choice} onChange={choose} newLabel="Any cards, bought or printed" />
            <Problem message={chosen?.ok === false ? chosen.message : undefined} />
            <PlayersField value={players} onChange={(count) => changeSetup({ players: count })} />
            {cards && (
              <PrizeFields
                format={cards.series.format}
                value={prizes}
                onChange={(next) => changeSetup({ prizes: next })}
              />
            )}
            <div>
              {hasClues && (
                <Toggle
                  label="Call by clue"
                  value={byClue}
                  onChange={(isOn) => changeSetup({ byClue: isOn })}
                />
              )}
              <Toggle
                label="A win must include the last ball"
                note="The strict rule of the halls. Without it, a late claim still holds."
                value={lastBall}
                onChange={(isOn) => changeSetup({ lastBall: isOn })}
              />
            </div>
            <details class="panel folded">
              <summary>Voice and nicknames</summary>
              <div class="stack">
                <VoiceFields lang={cards?.options.lang} />
              </div>
            </details>
          </div>
          <div class="stack">
            <Problem message={refused.form === form ? refused.message : undefined} />
            <div class="row">
              <Button look="primary large" disabled={!cards}>
                Start
              </Button>
              <a class="button large" href="#/cards">
                Print cards
              </a>
            </div>
            <p class="note">
              Will some play on phones?{' '}
              <a href={hashFor('host', { cards: choice.source === 'new' ? '' : choice.id })}>Host a room</a>{' '}
              instead.
            </p>
            {cards && <OddsCharts options={cards.options} prizes={prizes} cards={players} />}
          </div>
        </div>
      </Form>
    </Page>
  );
}
