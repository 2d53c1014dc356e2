import { t } from '../../../i18n/messages.ts';
import type { PageProps } from '../../address.ts';
import { lazy } from '../../ui/loaded.tsx';
import { ProblemPage } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { ProgrammeEditor } from './editor.tsx';
import { ProgrammeList } from './programme-list.tsx';
import { programmeStore } from './programme-store.ts';
import './programme.css';

const SUBPAGES = new Map([
  ['books', lazy(() => import('./books-page.tsx'))],
  ['order', lazy(() => import('./running-order-page.tsx'))],
  ['host', lazy(() => import('../../rooms/host/hall-opening.tsx'))],
]);

/** `#/programmes` lists them, and `#/programmes/ID` edits one. Below it are `books`, `order` and `host`. */
export default function ProgrammesPage({ address }: PageProps) {
  const [id = '', subpage = ''] = address.rest.split('/');
  const programme = useValue(programmeStore(id));
  if (!id) return <ProgrammeList />;
  if (!programme) {
    return (
      <ProblemPage message={t('That programme is not saved on this device.')}>
        <a class="button primary" href="#/programmes">
          {t('All programmes')}
        </a>
      </ProblemPage>
    );
  }
  const Content = SUBPAGES.get(subpage) ?? ProgrammeEditor;
  return <Content programme={programme} />;
}
