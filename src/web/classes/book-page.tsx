import { ok } from '../../core/result.ts';
import { localize, t } from '../../i18n/messages.ts';
import { withClass } from '../../play/classes/mark-book.ts';
import { hashFor } from '../address.ts';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { confirmPermanentDelete } from './actions.ts';
import { AddResults } from './add-results.tsx';
import { blankClass, changeBook, deleteClass, type LoadedBook } from './class-store.ts';
import { handedInText } from './figures.ts';
import { classHash, sheetHash } from './hashes.ts';
import { TextForm } from './text-form.tsx';

async function addClass(name: string) {
  const created = blankClass(name);
  if (!created.ok) return created;
  const saved = await changeBook((book) => ok(withClass(book, created.value)));
  if (saved.ok) location.hash = classHash(created.value.id);
  return saved;
}

/** It shows no marks, so results can be collected in front of the class. */
export function BookPage({ book, unreadable }: LoadedBook) {
  return (
    <Page title={t('Mark book')}>
      <p class="row">
        <a class="button primary" href={hashFor('classes/new')}>
          {t('Set homework')}
        </a>
      </p>
      {unreadable.map(({ id, ...refusal }) => (
        <p key={id} class="row problem">
          {localize(refusal)}
          <Button
            onClick={() =>
              confirmPermanentDelete(t('Unreadable class'), localize(refusal), () => deleteClass(id))
            }
          >
            {t('Delete')}
          </Button>
        </p>
      ))}
      {book.length === 0 && <p>{t('Set homework, or save a room’s results, and the marks appear here.')}</p>}
      <div class="class-cards">
        {book.map((schoolClass) => {
          const { id, name, pupils, tasks } = schoolClass;
          const latest = tasks.at(-1);
          return (
            <section key={id} class="panel">
              <h2>
                <a href={classHash(id)} dir="auto">
                  {name}
                </a>
              </h2>
              <p class="soft">
                {t('{count, plural, one {# pupil} other {# pupils}}', { count: pupils.length })}
              </p>
              {latest && (
                <p>
                  <a href={sheetHash(latest.id)} dir="auto">
                    {latest.title}
                  </a>{' '}
                  <span class="note">{handedInText(schoolClass, latest)}</span>
                </p>
              )}
            </section>
          );
        })}
      </div>
      {book.length > 0 && <AddResults book={book} />}
      <TextForm label={t('New class')} submitLabel={t('Add class')} onSubmit={addClass} />
      <p class="note">
        {t('The mark book is only in this browser, on this device, and the browser may erase it.')}{' '}
        <a href={hashFor('progress')}>{t('Export a backup')}</a>
      </p>
    </Page>
  );
}
