import { useState } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import { defaultPrizes } from '../../../games/bingo/patterns.ts';
import { localize, t, tParts } from '../../../i18n/messages.ts';
import { Evening } from '../../../play/bingo/evening.ts';
import { hasNicknames } from '../../../play/bingo/nicknames.ts';
import { hashFor, IS_SINGLE_FILE } from '../../address.ts';
import { Button } from '../../ui/button.tsx';
import { Form, Problem } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { type CardChoice, useChosenCards } from '../cards/card-choice.ts';
import { CardChoiceFields } from '../cards/card-choice-fields.tsx';
import { printedCount } from '../cards/printed.ts';
import { beginEvening } from './evening-store.ts';
import { ruleOptions } from './game-form.ts';
import { OddsCharts } from './odds-charts.tsx';
import { PlayersField } from './prize-fields.tsx';
import { RuleFields } from './rule-fields.tsx';
import { changeSetup, setupForm } from './setup-form.ts';
import { sayOpening } from './speech.ts';
import { VoiceFields } from './voice-fields.tsx';

export function SetupScreen() {
  const form = useValue(setupForm);
  const { choice, players } = form;
  const chosen = useChosenCards(choice);
  const cards = chosen?.ok ? chosen.value : undefined;
  const [refused, setRefused] = useState<{ form: typeof form; refusal: Refusal }>();

  function choose(next: CardChoice) {
    // The count of one series says nothing of another.
    const leavesOrEntersPrinted = choice.source === 'printed' || next.source === 'printed';
    changeSetup({
      choice: next,
      prizes: undefined,
      ...(leavesOrEntersPrinted && { players: printedCount(next.id) }),
    });
  }

  function start() {
    if (!cards) return;
    const evening = Evening.begin(
      { ...cards.options, ...ruleOptions(form, cards), players },
      choice.source !== 'new',
    );
    if (!evening.ok) return setRefused({ form, refusal: evening });
    beginEvening(evening.value);
    sayOpening(evening.value.view);
  }

  const hostLink = (
    <a href={hashFor('host', { cards: choice.source === 'new' ? '' : choice.id })}>{t('Host a room')}</a>
  );
  return (
    <Page title={t('Call a bingo night')} accent="bingo">
      <Form onSubmit={start}>
        <div class="side-by-side">
          <div class="stack">
            <CardChoiceFields value={choice} onChange={choose} newLabel={t('Any cards, bought or printed')} />
            <Problem message={chosen?.ok === false ? localize(chosen) : undefined} />
            <PlayersField value={players} onChange={(count) => changeSetup({ players: count })} />
            <RuleFields form={form} cards={cards} onChange={changeSetup} />
            <details class="panel folded">
              <summary>{hasNicknames() ? t('Voice and nicknames') : t('Voice')}</summary>
              <div class="stack">
                <VoiceFields lang={cards?.options.lang} />
              </div>
            </details>
          </div>
          <div class="stack">
            <Problem message={refused?.form === form ? localize(refused.refusal) : undefined} />
            <div class="row">
              <Button look="primary large" disabled={!cards}>
                {t('Start')}
              </Button>
              <a class="button large" href="#/cards">
                {t('Print cards')}
              </a>
            </div>
            <p class="note">
              {tParts('For several games with prizes, books and intervals, {planLink}.', {
                planLink: <a href="#/programmes">{t('plan an evening')}</a>,
              })}
            </p>
            {!IS_SINGLE_FILE && (
              <p class="note">{tParts('Will some play on phones? {hostLink} instead.', { hostLink })}</p>
            )}
            {cards && (
              <OddsCharts
                options={cards.options}
                prizes={form.prizes ?? defaultPrizes(cards.series.format)}
                cards={players}
                skipUnused={form.skipUnused}
              />
            )}
          </div>
        </div>
      </Form>
    </Page>
  );
}
