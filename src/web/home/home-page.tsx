import { useLayoutEffect } from 'preact/hooks';
import { CATALOGUE, GAME_IDS } from '../../games/catalogue.ts';
import { TAGLINES } from '../../games/taglines.ts';
import { hashFor } from '../address.ts';
import { LineDrawing } from '../ui/icon.tsx';
import { CodeBox } from './code-box.tsx';
import { COVERS } from './covers.tsx';
import { DailyLinks } from './daily-links.tsx';
import './home.css';

const PLACES = [
  [
    'guess',
    'The computer guesses',
    'You think of the word or the code',
    'M5 8h14v11H5zM12 8V4M9 12v1m6-1v1M10 16h4',
  ],
  ['host', 'Host a room', 'Everyone plays on their own phone', 'M3 4h18v12H3zM8 20h8m-4-4v4'],
  ['join', 'Join a room', 'With the code on the big screen', 'M7 3h10v18H7zM11 18h2'],
  [
    'lists',
    'My word lists',
    'Paste this week’s words, in any language',
    'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  ],
  [
    'caller',
    'Call a bingo night',
    'Big screen, spoken calls, claims checked',
    'M4 10v4h4l6 5V5l-6 5zM18 9a4 4 0 0 1 0 6',
  ],
  [
    'cards',
    'Print bingo cards',
    'Numbers or words, as many as you like',
    'M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z',
  ],
  [
    'progress',
    'Statistics and settings',
    'Streaks, sounds, and moving to a new device',
    'M5 20v-8m7 8V4m7 16V9',
  ],
] as const;

export default function HomePage() {
  useLayoutEffect(() => {
    document.title = 'Parlour';
  }, []);
  return (
    <main class="home">
      <header>
        <h1>Parlour</h1>
        <p class="soft">Four games for one player or a room full.</p>
      </header>
      <nav class="games" aria-label="Games">
        {GAME_IDS.map((id) => (
          <a key={id} href={hashFor(id)} data-accent={id}>
            <div class="cover" aria-hidden="true">
              <div>{COVERS[id]}</div>
            </div>
            <h2>{CATALOGUE[id].title()}</h2>
            <p class="note">{TAGLINES[id]()}</p>
          </a>
        ))}
      </nav>
      <div class="two-up">
        <section>
          <h2>Today’s puzzles</h2>
          <DailyLinks />
        </section>
        <CodeBox />
      </div>
      <nav class="places" aria-label="More">
        {PLACES.map(([page, title, detail, drawing]) => (
          <a key={page} href={hashFor(page)}>
            <LineDrawing path={drawing} />
            <span>
              <b>{title}</b> <span class="note">{detail}</span>
            </span>
          </a>
        ))}
      </nav>
      <p class="note">Free, with no accounts and no adverts. Your games and lists stay on this device.</p>
    </main>
  );
}
