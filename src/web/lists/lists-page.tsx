import { t } from '../../i18n/messages.ts';
import './lists.css';
import type { PageProps } from '../address.ts';
import { Page } from '../ui/page.tsx';
import { PackLinks, SavedListLinks } from './list-links.tsx';
import { NewList } from './new-list.tsx';
import { PackPage, SharedPage } from './read-only-lists.tsx';
import { SavedListPage } from './saved-list-page.tsx';

/** `#/lists`, and below it `ID`, `ID/add`, `pack/NAME` and `shared/CODE`. */
export default function ListsPage({ address }: PageProps) {
  const [first = '', second = ''] = address.rest.split('/');
  if (first === 'pack') return <PackPage name={second} />;
  if (first === 'shared') return <SharedPage code={second} />;
  if (first !== '') return <SavedListPage id={first} adding={second === 'add'} />;
  return (
    <Page title={t('My lists')}>
      <NewList />
      <SavedListLinks />
      <PackLinks />
    </Page>
  );
}
