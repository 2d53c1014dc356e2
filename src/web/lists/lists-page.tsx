import { useEffect } from 'preact/hooks';
import { currentLocale } from '../../i18n/locale.ts';
import { t } from '../../i18n/messages.ts';
import { packsFor } from '../../words/packs.ts';
import { picturePacksFor } from '../../words/picture-packs.ts';
import './lists.css';
import './list-media.css';
import type { PageProps } from '../address.ts';
import { Page } from '../ui/page.tsx';
import { cleanUpMedia, PackLinks, SavedListLinks } from './list-links.tsx';
import { NewList } from './new-list.tsx';
import { PackPage, SharedPage } from './read-only-lists.tsx';
import { SavedListPage } from './saved-list-page.tsx';

/** `#/lists`, and below it `ID`, `ID/add`, `ID?record=1`, `pack/NAME` and `shared/CODE`. */
export default function ListsPage({ address }: PageProps) {
  const [first = '', second = ''] = address.rest.split('/');
  useEffect(() => void cleanUpMedia(), []);
  if (first === 'pack') return <PackPage name={second} />;
  if (first === 'shared') return <SharedPage code={second} />;
  if (first !== '')
    return (
      <SavedListPage id={first} isAdding={second === 'add'} opensRecorder={address.query.has('record')} />
    );
  return (
    <Page title={t('My word lists')}>
      <NewList />
      <SavedListLinks />
      <PackLinks heading={t('Picture packs')} packs={picturePacksFor(currentLocale())} />
      <PackLinks heading={t('Built-in packs')} packs={packsFor(currentLocale())} />
    </Page>
  );
}
