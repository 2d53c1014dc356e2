import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BullsView } from '../../../games/bulls/rules.ts';
import { describeScore, legend } from '../../../games/bulls/wording.ts';
import { t } from '../../../i18n/messages.ts';
import { characters } from '../../../words/letters.ts';
import { scrolling } from '../../ui/scrolling.ts';
import { Clue } from '../clue.tsx';
import { directionOf } from '../direction.ts';
import type { BoardProps } from '../game-ui.ts';
import { Code, Mark } from './marks.tsx';
import { labelOf, Pad } from './pad.tsx';
import './bulls.css';

export function BullsBoard(props: BoardProps<'bulls'>) {
  const { view, status, draft, message, ending } = props;
  return (
    <div class="board bulls" style={{ '--length': view.length }}>
      <div class="scene">
        <div class="sheet-of-guesses">
          <p class="legend">
            <span>
              <Mark kind="bull" /> {legend().bull}
            </span>
            <span>
              <Mark kind="cow" /> {legend().cow}
            </span>
          </p>
          <Guesses view={view} isOver={status !== 'playing'} />
        </div>
      </div>
      <div class="side">
        <Clue text={view.clue} lang={view.lang ?? 'en'} isOver={status !== 'playing'} draft={draft} />
        {message}
        {ending || <Pad {...props} />}
      </div>
    </div>
  );
}

function Guesses({ view, isOver }: { view: BullsView; isOver: boolean }) {
  const { guesses, limit } = view;
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [guesses.length]);
  return (
    <section class="guesses" ref={list} {...scrolling(t('Your guesses'))}>
      <ol>
        {guesses.map((tried, index) => (
          <li key={index}>
            <span class="number" aria-hidden="true">
              {index + 1}
            </span>
            <span class="code" dir={directionOf(view.symbols)}>
              <Code symbols={characters(tried.guess).map((symbol) => labelOf(symbol, view))} />
            </span>
            <span class="score">
              <span>
                {Array.from({ length: tried.bulls + tried.cows }, (_, place) => (
                  <Mark key={place} kind={place < tried.bulls ? 'bull' : 'cow'} />
                ))}
              </span>
              <small>{describeScore(tried)}</small>
            </span>
          </li>
        ))}
      </ol>
      {!isOver && guesses.length === 0 && <p class="soft">{t('Your guesses will be scored here.')}</p>}
      {!isOver && limit !== null && (
        <p>{t('{count, plural, one {# guess} other {# guesses}} left', { count: limit - guesses.length })}</p>
      )}
    </section>
  );
}
