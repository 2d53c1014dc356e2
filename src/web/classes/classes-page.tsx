import { useEffect } from 'preact/hooks';
import type { Refusal } from '../../core/result.ts';
import { localize, t } from '../../i18n/messages.ts';
import { findTask, NO_CLASS, NO_TASK } from '../../play/classes/mark-book.ts';
import { IS_SINGLE_FILE, type PageProps } from '../address.ts';
import { readText } from '../storage/browser-store.ts';
import { useLoaded } from '../ui/loaded.tsx';
import { ProblemPage } from '../ui/page.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { BookPage } from './book-page.tsx';
import { ClassPage } from './class-page.tsx';
import { bookVersion, loadBook } from './class-store.ts';
import { BOOK_HASH } from './hashes.ts';
import { HomeworkForm } from './homework-form.tsx';
import { ResultPage } from './result-page.tsx';
import { SharePage } from './share-page.tsx';
import { SheetPage } from './sheet-page.tsx';
import './classes.css';

/** The teacher's pages: `#/classes`, and under it `new`, `share/ID`, `marks/ID`, `class/ID` and `result/CODE`. */
export default function ClassesPage({ address: { rest, query } }: PageProps) {
  const loaded = useLoaded(loadBook, [useValue(bookVersion)]).value;
  useEffect(() => {
    // Self-paced rooms run with the host away, so their latest results are fetched now.
    if (IS_SINGLE_FILE || readText('rooms-hosted') === null) return;
    import('../rooms/host/mark-book.ts').then(({ updateAllMarks }) => updateAllMarks()).catch(console.warn);
  }, []);
  if (!loaded) return null;
  const { book } = loaded;
  const [page, id = ''] = rest.split('/');
  if (page === 'new') return <HomeworkForm {...{ book, query }} />;
  if (page === 'result') return <ResultPage {...{ book }} code={id} />;
  if (page === 'class') {
    const schoolClass = book.find((other) => other.id === id);
    return schoolClass ? <ClassPage {...{ schoolClass }} /> : <NotInBook refusal={NO_CLASS} />;
  }
  if (page !== 'share' && page !== 'marks') return <BookPage {...loaded} />;
  const found = findTask(book, id);
  if (!found) return <NotInBook refusal={NO_TASK} />;
  return page === 'share' && found.task.kind === 'homework' ? (
    <SharePage {...{ book, ...found }} assignment={found.task} />
  ) : (
    <SheetPage {...{ book, ...found }} />
  );
}

function NotInBook({ refusal }: { refusal: Refusal }) {
  return (
    <ProblemPage message={localize(refusal)}>
      <a class="button primary" href={BOOK_HASH}>
        {t('Mark book')}
      </a>
    </ProblemPage>
  );
}
