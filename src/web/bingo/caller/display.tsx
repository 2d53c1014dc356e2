import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ballLetter, boardColumns } from '../../../games/bingo/format.ts';
import { isSkipped } from '../../../games/bingo/skip.ts';
import { type BingoView, currentPattern } from '../../../games/bingo/view.ts';
import { callText, describeLatestCall } from '../../../games/bingo/wording.ts';
import { formatList } from '../../../i18n/format.ts';
import { t } from '../../../i18n/messages.ts';
import { nicknameOf } from '../../../play/bingo/nicknames.ts';
import { Ball } from '../../boards/bingo/ball.tsx';
import { PrizeAim } from '../../boards/bingo/prize-aim.tsx';
import { Picture } from '../../media/picture.ts';
import { scrolling } from '../../ui/scrolling.ts';
import { useSize } from '../../ui/size.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { voiceSettings } from './speech.ts';
import './display.css';

const RECENT_CALLS = 4;
const MIN_WHOLE_WORD_PX = 20;
const MIN_TEXT_PX = 8;

interface CallerDisplayProps {
  readonly view: BingoView;
  /** Shown on a banner. */
  readonly news: ComponentChildren;
  /** Covers all but the banner. */
  readonly spotlight: ComponentChildren;
}

/** What a hall sees, drawn from a view alone. It fills its parent, which must have a height. */
export function CallerDisplay({ view, news, spotlight }: CallerDisplayProps) {
  const { format, called } = view;
  const { nicknames } = useValue(voiceSettings);
  const recent = called.slice(-1 - RECENT_CALLS, -1).toReversed();
  return (
    <div class="caller-display" data-kind={format.kind} data-pictures={view.pictures !== undefined}>
      <div class="hall-layout">
        <div class="hall-call" aria-hidden="true">
          {format.kind === 'words' ? (
            <CurrentCall view={view} />
          ) : (
            <Ball key={called.length} format={format} ball={called.at(-1)} />
          )}
        </div>
        <div class="hall-facts">
          {nicknames && format.kind !== 'words' && <p class="hall-nickname">{nicknameOf(called.at(-1))}</p>}
          {format.kind !== 'words' && (
            <ol class="hall-recent" aria-label={t('Earlier calls, latest first')}>
              {recent.map((ball) => (
                <li key={ball}>
                  <Ball format={format} ball={ball} />
                </li>
              ))}
            </ol>
          )}
          <p class="hall-aim">
            <PrizeAim view={view} showsCount />
            {currentPattern(view).shapes.length > 1 && <small aria-hidden="true">{t('for example')}</small>}
          </p>
        </div>
        {format.kind === 'words' ? <CalledWords view={view} /> : <NumberBoard view={view} />}
        {spotlight}
        <div class="hall-news" role="status">
          {news}
        </div>
      </div>
      <p class="visually-hidden" role="status">
        {called.length > 0 && describeLatestCall(view)}
      </p>
    </div>
  );
}

/** The picture and its word. When calling by picture, the word is the answer and is left out. */
function CurrentCall({ view }: { view: BingoView }) {
  const picture = view.pictures?.at(-1);
  if (!picture) return <CurrentWord view={view} />;
  return (
    <div class="hall-picture">
      <div key={picture}>
        <Picture id={picture}>{view.byPicture && <CurrentWord view={view} />}</Picture>
      </div>
      {!view.byPicture && <CurrentWord view={view} />}
    </div>
  );
}

/** A word or clue, as large as it fits. A word is broken only where it would be too small to read. */
function CurrentWord({ view }: { view: BingoView }) {
  const text = view.called.length > 0 ? callText(view) : t('Eyes down');
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  useLayoutEffect(() => {
    const words = frame.current?.querySelector('p');
    if (!words || height === 0) return;
    for (let size = height * 0.6; size > MIN_TEXT_PX; size *= 0.92) {
      words.style.fontSize = `${size}px`;
      words.style.overflowWrap = size > MIN_WHOLE_WORD_PX ? 'normal' : 'anywhere';
      if (words.scrollWidth <= width + 1 && words.offsetHeight <= height) break;
    }
  }, [text, width, height]);
  return (
    <div class="hall-word" ref={frame}>
      <p dir="auto" lang={view.lang}>
        {text}
      </p>
    </div>
  );
}

function NumberBoard({ view: { format, called, skipped } }: { view: BingoView }) {
  const across = boardColumns(format);
  const isLettered = format.kind === 75;
  const stateOf = (ball: number) => {
    // i18n-ignore: class names
    if (called.includes(ball)) return ball === called.at(-1) ? 'called latest' : 'called';
    return isSkipped(format, skipped, ball) ? 'skipped' : '';
  };
  const cells = Array.from({ length: format.balls }, (_, index) => index + 1).flatMap((ball) => [
    isLettered && ball % across === 1 && <b key={-ball}>{ballLetter(format, ball)}</b>,
    <span key={ball} class={stateOf(ball)}>
      {ball}
    </span>,
  ]);
  const inOrder = called.toSorted((a, b) => Number(a) - Number(b));
  return (
    <div
      class="hall-board"
      role="img"
      dir="ltr"
      aria-label={
        called.length > 0
          ? t('Called so far: {balls}', { balls: formatList(inOrder) })
          : t('Nothing called yet')
      }
      style={{ '--columns': across + Number(isLettered), '--rows': format.balls / across }}
    >
      <div>{cells}</div>
    </div>
  );
}

/** When calling by clue, it lists the clues: the words would give the answers away. */
function CalledWords({ view }: { view: BingoView }) {
  const earlier = view.called.slice(0, -1).map((_, index) => {
    const [text, picture] = [callText(view, index), view.pictures?.[index]];
    return (
      <li key={index} dir="auto">
        {picture && (
          <Picture id={picture} alt={view.byPicture ? text : ''}>
            {view.byPicture && text}
          </Picture>
        )}
        {!(picture && view.byPicture) && text}
      </li>
    );
  });
  return (
    <ol class="hall-words" lang={view.lang} {...scrolling(t('Earlier calls, latest first'))}>
      {earlier.reverse()}
    </ol>
  );
}
