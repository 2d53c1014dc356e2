import type { ComponentChildren } from 'preact';
import { t } from '../../i18n/messages.ts';
import { languageName } from '../ui/language-name.ts';
import { Page } from '../ui/page.tsx';
import type { NamedList } from './named-list.ts';

/** A page below `#/lists`, with the way back. */
export function ListFrame({ title, children }: { title: string; children: ComponentChildren }) {
  const back = (
    <a class="button quiet" href="#/lists">
      <u>{t('All lists')}</u>
    </a>
  );
  return (
    <Page title={title} actions={back}>
      {children}
    </Page>
  );
}

export function describeSize(count: number, lang: string): string {
  return t('{count, plural, one {# word} other {# words}}, {language}', {
    count,
    language: languageName(lang),
  });
}

export function ListHeading({ list: { name, lang, entries } }: { list: NamedList }) {
  return (
    <hgroup class="list-heading">
      <h2 dir="auto">{name}</h2>
      <p class="soft">{describeSize(entries.length, lang)}</p>
    </hgroup>
  );
}
