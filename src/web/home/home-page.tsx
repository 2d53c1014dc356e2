import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { CATALOGUE, GAME_IDS, type GameId } from '../../games/catalogue.ts';
import { TAGLINES } from '../../games/taglines.ts';
import { t } from '../../i18n/messages.ts';
import { hashFor } from '../address.ts';
import { LanguageButton } from '../language/language-button.tsx';
import { UpdateButton } from '../progress/update-button.tsx';
import { useLoaded } from '../ui/loaded.tsx';
import { APP_NAME } from '../ui/page.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { isUpdateWaiting } from '../update.ts';
import { CodeBox } from './code-box.tsx';
import { COVERS } from './covers.tsx';
import { DailyLinks } from './daily-links.tsx';
import { HangmanPictureSwitch } from './hangman-picture.tsx';
import { bingoPlaces, morePlaces, Places, playPlaces, teachPlaces } from './places.tsx';
import { loadActivities, loadUnfinishedGames } from './under-way.ts';
import './home.css';

export default function HomePage() {
  const hasUpdate = useValue(isUpdateWaiting);
  const activities = useLoaded(loadActivities).value;
  useLayoutEffect(() => {
    document.title = APP_NAME;
  }, []);
  // They stand above the games. Arriving later, they would move the games from under a finger.
  if (!activities) return null;
  return (
    <main class="home">
      <header>
        <h1>{APP_NAME}</h1>
        <LanguageButton inBar />
        <p class="soft">{t('Four games for one player or a room full.')}</p>
      </header>
      {hasUpdate && <UpdateButton />}
      {activities.length > 0 && (
        <nav class="under-way" aria-label={t('Under way')}>
          {activities.map(({ hash, title, detail }) => (
            <a key={hash} class="button" href={hash}>
              <span dir="auto">{title}</span> <span class="note">{detail}</span>
            </a>
          ))}
        </nav>
      )}
      <Section title={t('Play', {}, 'section of the home page')}>
        <Games />
        <section class="daily-section">
          <h3>{t('Today’s puzzles')}</h3>
          <DailyLinks />
        </section>
        <CodeBox />
        <Places places={playPlaces()} />
        <details class="more-play">
          <summary>{t('Logic puzzles and more ways to play')}</summary>
          <Places places={morePlaces()} />
        </details>
      </Section>
      <Section title={t('Teach')}>
        <Places places={teachPlaces()} />
      </Section>
      <Section title={t('Bingo night')} accent="bingo">
        <Places places={bingoPlaces()} />
      </Section>
      <p class="note">
        {t('Free, with no accounts and no adverts. Your games and lists stay on this device.')}
      </p>
    </main>
  );
}

function Section({
  title,
  accent,
  children,
}: {
  title: string;
  accent?: GameId;
  children: ComponentChildren;
}) {
  const id = useId();
  return (
    <section class="home-section" aria-labelledby={id} data-accent={accent}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

function Games() {
  const unfinished = useLoaded(loadUnfinishedGames).value;
  return (
    <nav class="games" aria-label={t('Games', {}, 'the four games to choose from')}>
      {GAME_IDS.map((id) => (
        <div key={id} data-accent={id}>
          <a href={hashFor(id)}>
            <div class="cover" dir="ltr" aria-hidden="true">
              <div>{COVERS[id]()}</div>
            </div>
            <h3>{CATALOGUE[id].title()}</h3>
            <p class="note">{TAGLINES[id]()}</p>
          </a>
          {unfinished?.includes(id) && <b class="in-progress">{t('In progress')}</b>}
          {id === 'hangman' && <HangmanPictureSwitch />}
        </div>
      ))}
    </nav>
  );
}
