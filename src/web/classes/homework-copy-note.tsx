import { t } from '../../i18n/messages.ts';
import { isInHomework } from '../../play/classes/mark-book.ts';
import { useLoaded } from '../ui/loaded.tsx';
import { loadBook } from './class-store.ts';

/** Warns a teacher who edits a word of a list that homework with that word will not follow. */
export default function HomeworkCopyNote({ word, lang }: { word: string; lang: string }) {
  const book = useLoaded(loadBook).value?.book;
  if (!book || !isInHomework(book, word, lang)) return null;
  return (
    <p class="list-warning">
      {t(
        'Homework that you have set has its own copy of this word, which will not change. To correct that too, set new homework.',
      )}
    </p>
  );
}
