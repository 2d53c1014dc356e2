import { t } from '../../i18n/messages.ts';
import type { MarkBook } from '../../play/classes/school-class.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { Problem } from '../ui/fields.tsx';
import { useLoaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { problemOf } from './actions.ts';
import { Receipts, useHandIn } from './add-results.tsx';

/** Where a pupil's link leads. On any device but the teacher's, it shows no marks. */
export function ResultPage({ book, code }: { book: MarkBook; code: string }) {
  const { add, ...handedIn } = useHandIn();
  const saved = useLoaded(() => add(code)).value;
  const isElsewhere = handedIn.receipts.some(
    (receipt) => receipt.kind === 'refused' && receipt.refusal.code === 'other-assignment',
  );
  return (
    <Page title={t('Homework result')}>
      <Problem message={saved && problemOf(saved)} />
      <Receipts {...handedIn} book={book} />
      {isElsewhere && (
        <CopyField
          label={t('The result as text')}
          note={t(
            'Pupils: send this to your teacher. Teachers: paste it into the mark book, in the browser where you set the homework.',
          )}
          text={code}
        />
      )}
    </Page>
  );
}
