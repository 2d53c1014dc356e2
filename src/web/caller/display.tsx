import type { ComponentChildren } from 'preact';
import { figure } from '../../core/text.ts';
import { ballLetter, boardColumns } from '../../games/bingo/format.ts';
import { nicknameOf } from '../../games/bingo/nicknames.ts';
import type { BingoView } from '../../games/bingo/rules.ts';
import { callText, describeWinners } from '../../games/bingo/wording.ts';
import { Ball } from '../boards/bingo/ball.tsx';
import { PatternPicture } from '../boards/bingo/pattern-picture.tsx';
import { scrolling } from '../ui/scrolling.ts';
import { useWatched } from '../ui/watched.ts';
import { voiceSettings } from './speech.ts';
import './display.css';

const RECENT_CALLS = 4;

interface CallerDisplayProps {
  readonly view: BingoView;
  /** Shown on a banner, in place of the numbers of the latest winning cards. */
  readonly news?: ComponentChildren;
}

/** What a hall sees, drawn from a view alone. It fills what holds it, which must have a height. */
export function CallerDisplay({ view, news }: CallerDisplayProps) {
  const { format, called, prizes, prize } = view;
  const { pattern = '', title } = prizes[prize] ?? {};
  const { nicknames } = useWatched(voiceSettings);
  const won = prizes.findLast(({ winners }) => winners.length > 0);
  const recent = format.kind === 'words' ? [] : called.slice(-1 - RECENT_CALLS, -1).toReversed();
  return (
    <div class="caller-display" data-kind={format.kind}>
      <div class="hall-layout">
        <div class="hall-call" aria-hidden="true">
          <CurrentCall key={called.length} view={view} />
        </div>
        <div class="hall-facts">
          {nicknames && format.kind !== 'words' && <p class="hall-nickname">{nicknameOf(called.at(-1))}</p>}
          {format.kind !== 'words' && (
            <ol class="hall-recent" aria-label="Earlier calls, latest first">
              {recent.map((ball) => (
                <li key={ball}>
                  <Ball format={format} ball={ball} />
                </li>
              ))}
            </ol>
          )}
          <p class="hall-aim">
            <PatternPicture format={format} pattern={pattern} example={called.length} />
            <span>
              For <b>{title}</b>
              <br />
              {called.length} of {figure(format.balls)} called
            </span>
          </p>
        </div>
        {format.kind === 'words' ? <CalledWords view={view} /> : <NumberBoard view={view} />}
        <div class="hall-news" role="status">
          {news ?? (won && describeWinners(won))}
        </div>
      </div>
      <p class="unseen" role="status">
        {called.length > 0 && `Call ${called.length}: ${callText(view)}`}
      </p>
    </div>
  );
}

function CurrentCall({ view }: { view: BingoView }) {
  const { format, called, lang } = view;
  if (format.kind !== 'words') return <Ball format={format} ball={called.at(-1)} />;
  const text = called.length > 0 ? callText(view) : 'Eyes down';
  const longest = Math.max(...text.split(/\s/).map(({ length }) => length));
  return (
    <p
      class="hall-word"
      dir="auto"
      lang={lang}
      style={{ '--longest': Math.min(longest, 25), '--root': Math.sqrt(text.length) }}
    >
      {text}
    </p>
  );
}

function NumberBoard({ view: { format, called } }: { view: BingoView }) {
  const across = boardColumns(format);
  const isLettered = format.kind === 75;
  const cells = Array.from({ length: format.balls }, (_, index) => index + 1).flatMap((ball) => [
    isLettered && ball % across === 1 && <b key={-ball}>{ballLetter(format, ball)}</b>,
    <span key={ball} class={ball === called.at(-1) ? 'called latest' : called.includes(ball) ? 'called' : ''}>
      {ball}
    </span>,
  ]);
  const inOrder = called.toSorted((a, b) => Number(a) - Number(b));
  return (
    <div
      class="hall-board"
      role="img"
      aria-label={`Called so far: ${inOrder.join(', ') || 'nothing'}`}
      style={{ '--columns': across + Number(isLettered), '--rows': format.balls / across }}
    >
      <div>{cells}</div>
    </div>
  );
}

/** When calling by clue, it lists the clues: the words would give the answers away. */
function CalledWords({ view }: { view: BingoView }) {
  const earlier = view.called.slice(0, -1).map((word, index) => ({ word, text: callText(view, index) }));
  return (
    <ol class="hall-words" lang={view.lang} {...scrolling('Earlier calls, latest first')}>
      {earlier.toReversed().map(({ word, text }) => (
        <li key={word} dir="auto">
          {text}
        </li>
      ))}
    </ol>
  );
}
