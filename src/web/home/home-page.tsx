import { useLayoutEffect } from 'preact/hooks';
import { CATALOGUE, GAME_IDS } from '../../games/catalogue.ts';
import { TAGLINES } from '../../games/taglines.ts';
import { localize, msg, t } from '../../i18n/messages.ts';
import { hashFor } from '../address.ts';
import { UpdateButton } from '../progress/update-button.tsx';
import { LineDrawing } from '../ui/icon.tsx';
import { APP_NAME } from '../ui/page.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { isUpdateWaiting } from '../update.ts';
import { CodeBox } from './code-box.tsx';
import { COVERS } from './covers.tsx';
import { DailyLinks } from './daily-links.tsx';
import { HangmanPictureSwitch } from './hangman-picture.tsx';
import './home.css';

/** Each has its page, title, description and icon. */
const MORE_PAGES = [
  [
    'guess',
    msg('The computer guesses'),
    msg('You think of the word or the code'),
    'M5 8h14v11H5zM12 8V4M9 12v1m6-1v1M10 16h4',
  ],
  ['host', msg('Host a room'), msg('Everyone plays on their own phone'), 'M3 4h18v12H3zM8 20h8m-4-4v4'],
  ['join', msg('Join a room'), msg('With the code on the big screen'), 'M7 3h10v18H7zM11 18h2'],
  [
    'lists',
    msg('My word lists'),
    msg('Paste this week’s words, in any language'),
    'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  ],
  [
    'caller',
    msg('Call a bingo night'),
    msg('Big screen, spoken calls, claims checked'),
    'M4 10v4h4l6 5V5l-6 5zM18 9a4 4 0 0 1 0 6',
  ],
  [
    'cards',
    msg('Print bingo cards'),
    msg('Numbers or words, as many as you like'),
    'M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z',
  ],
  [
    'progress',
    msg('Statistics and settings'),
    msg('Streaks, sounds, and moving to a new device'),
    'M5 20v-8m7 8V4m7 16V9',
  ],
] as const;

export default function HomePage() {
  const hasUpdate = useValue(isUpdateWaiting);
  useLayoutEffect(() => {
    document.title = APP_NAME;
  }, []);
  return (
    <main class="home">
      <header>
        <h1>{APP_NAME}</h1>
        <p class="soft">{t('Four games for one player or a room full.')}</p>
      </header>
      {hasUpdate && <UpdateButton />}
      <nav class="games" aria-label={t('Games')}>
        {GAME_IDS.map((id) => (
          <div key={id} data-accent={id}>
            <a href={hashFor(id)}>
              <div class="cover" dir="ltr" aria-hidden="true">
                <div>{COVERS[id]()}</div>
              </div>
              <h2>{CATALOGUE[id].title()}</h2>
              <p class="note">{TAGLINES[id]()}</p>
            </a>
            {id === 'hangman' && <HangmanPictureSwitch />}
          </div>
        ))}
      </nav>
      <div class="two-up">
        <section>
          <h2>{t('Today’s puzzles')}</h2>
          <DailyLinks />
        </section>
        <CodeBox />
      </div>
      <nav class="places" aria-label={t('More')}>
        {MORE_PAGES.map(([page, title, detail, drawing]) => (
          <a key={page} href={hashFor(page)}>
            <LineDrawing path={drawing} />
            <span>
              <b>{localize(title)}</b> <span class="note">{localize(detail)}</span>
            </span>
          </a>
        ))}
      </nav>
      <p class="note">
        {t('Free, with no accounts and no adverts. Your games and lists stay on this device.')}
      </p>
    </main>
  );
}
