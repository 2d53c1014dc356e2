import { useMemo, useState } from 'preact/hooks';
import { t } from '../../../i18n/messages.ts';
import { gamesOf, type Programme } from '../../../play/bingo/programme/programme.ts';
import { programmeName } from '../../../play/bingo/programme/wording.ts';
import { Page } from '../../ui/page.tsx';
import { BookPrinter } from '../cards/book-printer.tsx';
import { BackToProgramme } from './back-link.tsx';
import { saveProgramme } from './programme-store.ts';

const LATECOMERS = 5;

export default function BooksPage({ programme }: { programme: Programme }) {
  const { books, logo } = programme;
  // Printing raises the count, and the form must go on describing the books that were just printed.
  const [before = 0] = useState(books);
  const games = useMemo(
    () =>
      gamesOf(programme).map(({ series, words, lang, show, colour }) => ({
        options: { series, words, lang, show },
        colour,
      })),
    [JSON.stringify(programme.items)],
  );
  return (
    <Page title={t('Print books')} accent="bingo">
      <BackToProgramme programme={programme} />
      <p role="status">
        {books
          ? t(
              'Books 1 to {books, number} have been printed, and are in play. For more, start at book {next, number}.',
              { books, next: books + 1 },
            )
          : t('Each player gets a book, with a different card for each game.')}
      </p>
      <BookPrinter
        title={programmeName(programme)}
        {...{ logo, games }}
        from={before + 1}
        count={before > 0 ? LATECOMERS : programme.expectedCards}
        onPrinted={(last) => saveProgramme({ ...programme, books: Math.max(last, books ?? 0) })}
      />
    </Page>
  );
}
