import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeScore, legend } from '../../../games/bulls/wording.ts';
import { t } from '../../../i18n/messages.ts';
import { characters } from '../../../words/letters.ts';
import { scrolling } from '../../ui/scrolling.ts';
import { Clue } from '../clue.tsx';
import { directionOf } from '../direction.ts';
import type { BoardProps } from '../game-ui.ts';
import { Code, Mark } from './marks.tsx';
import { Pad } from './pad.tsx';
import { labelOf } from './symbol-label.ts';
import './bulls.css';

export function BullsBoard(props: BoardProps<'bulls'>) {
  const { view, status, draft, message, ending, preferences } = props;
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
          <Guesses {...props} />
        </div>
      </div>
      <div class="side">
        <Clue
          text={view.clue}
          lang={view.lang ?? 'en'}
          isOver={status !== 'playing'}
          when={preferences.clue}
          draft={draft}
        />
        {message}
        {ending || <Pad {...props} />}
      </div>
    </div>
  );
}

function Guesses({ view, status, extras }: BoardProps<'bulls'>) {
  const isOver = status !== 'playing';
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
              <Code
                symbols={characters(tried.guess).map(
                  (symbol) => extras.face?.(symbol) ?? labelOf(symbol, view),
                )}
              />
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
      {/* A logic puzzle has one guess, and needs the room for its clues. */}
      {!isOver && limit !== null && !view.given && (
        <p>{t('{count, plural, one {# guess} other {# guesses}} left', { count: limit - guesses.length })}</p>
      )}
    </section>
  );
}
