import './lists.css';
import type { PageProps } from '../routes.ts';
import { Page } from '../ui/page.tsx';
import { PackPage, SharedPage } from './borrowed-list.tsx';
import { NewList } from './new-list.tsx';
import { SavedListPage } from './saved-list-page.tsx';
import { PackShelf, SavedShelf } from './shelves.tsx';

/** `#/lists`, and below it `ID`, `ID/add`, `pack/NAME` and `shared/CODE`. */
export default function ListsPage({ address }: PageProps) {
  const [first = '', second = ''] = address.rest.split('/');
  if (first === 'pack') return <PackPage name={second} />;
  if (first === 'shared') return <SharedPage code={second} />;
  if (first !== '') return <SavedListPage id={first} adding={second === 'add'} />;
  return (
    <Page title="My lists">
      <NewList />
      <SavedShelf />
      <PackShelf />
    </Page>
  );
}
