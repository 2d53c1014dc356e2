import { useState } from 'preact/hooks';
import { localize, t } from '../../i18n/messages.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { storedNames } from '../storage/browser-store.ts';
import { requestPersistence, StorageAdvice } from '../storage/persistence.tsx';
import { SET_ASIDE } from '../storage/stored.ts';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { Problem } from '../ui/fields.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { exportBackup, type Imported, importBackup } from './backup.ts';

export function BackupSection() {
  const [outcome, setOutcome] = useState<{ report?: string; problem?: string }>({});
  const setAside = storedNames(SET_ASIDE).length;

  async function exportFile() {
    const { file, leftOut } = await exportBackup();
    download(`parlour-${localDate(new Date())}.json`, file);
    if (leftOut === 0) return;
    setOutcome({
      problem: t(
        'The file is full, so {count, plural, one {# picture or recording was} other {# pictures and recordings were}} left out. Export each list that has your own pictures from its page too.',
        { count: leftOut },
      ),
    });
  }

  async function importFile(file: File) {
    const imported = await importBackup(file);
    if (imported.ok && imported.value.lists > 0) requestPersistence();
    setOutcome(imported.ok ? { report: describe(imported.value) } : { problem: localize(imported) });
  }

  return (
    <>
      <p>
        {t(
          'Your lists, pictures, mark book, games and statistics are saved in this browser only. One file takes them all to another device, or keeps them safe.',
        )}{' '}
        {setAside > 0 &&
          t(
            'It also holds {count, plural, one {# damaged item} other {# damaged items}} that Parlour set aside.',
            { count: setAside },
          )}
      </p>
      <StorageAdvice />
      <div>
        <Button onClick={exportFile}>{t('Export everything')}</Button>
      </div>
      <div class="row">
        <FileButton label={t('Import a file')} accept=".json,application/json" onFile={importFile} />
        <span class="note">{t('It adds to what is here.')}</span>
      </div>
      <p role="status">{outcome.report}</p>
      <Problem message={outcome.problem} />
    </>
  );
}

function describe({ results, lists, classes, others, conflicts }: Imported): string {
  const added = t(
    'Added {results, plural, one {# game result} other {# game results}}, {lists, plural, one {# list} other {# lists}} and {others, plural, one {# saved game or setting} other {# saved games and settings}}.',
    { results, lists, others },
  );
  return [
    classes > 0 && t('Classes added to the mark book, with their marks: {classes, number}.', { classes }),
    added,
    conflicts > 0 && t('For {conflicts, number} more, this device’s own version was kept.', { conflicts }),
  ]
    .filter(Boolean)
    .join(' ');
}
