import type { ComponentChildren } from 'preact';
import { counted } from '../../core/text.ts';
import { Page } from '../ui/page.tsx';
import { languageName } from './language-field.tsx';
import type { NamedList } from './named-list.ts';

/** A page below `#/lists`, with the way back. */
export function ListFrame({ title, children }: { title: string; children: ComponentChildren }) {
  const back = (
    <a class="button quiet" href="#/lists">
      <u>All lists</u>
    </a>
  );
  return (
    <Page title={title} actions={back}>
      {children}
    </Page>
  );
}

export function ListHeading({ list: { name, lang, entries } }: { list: NamedList }) {
  return (
    <hgroup class="list-heading">
      <h2 dir="auto">{name}</h2>
      <p class="soft">
        {counted(entries.length, 'word')}, {languageName(lang)}
      </p>
    </hgroup>
  );
}
