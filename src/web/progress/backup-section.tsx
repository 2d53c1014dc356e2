import { useState } from 'preact/hooks';
import { counted } from '../../core/text.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { storedNames } from '../storage/browser-store.ts';
import { SET_ASIDE } from '../storage/stored.ts';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { Labelled, Problem } from '../ui/fields.tsx';
import { exportBackup, type Imported, importBackup } from './backup.ts';

export function BackupSection() {
  const [outcome, setOutcome] = useState<{ report?: string; problem?: string }>({});
  const setAside = storedNames(SET_ASIDE).length;

  async function bringIn({ currentTarget: picker }: { currentTarget: HTMLInputElement }) {
    const file = picker.files?.[0];
    if (!file) return;
    const imported = await importBackup(file);
    picker.value = '';
    setOutcome(imported.ok ? { report: describe(imported.value) } : { problem: imported.message });
  }

  return (
    <>
      <p>
        Your lists, games and statistics are kept in this browser only. One file takes them all to another
        device, or keeps them safe.
        {setAside > 0 && ` It also holds ${counted(setAside, 'damaged item')} that Parlour set aside.`}
      </p>
      <div>
        <Button onClick={async () => download(`parlour-${localDate(new Date())}.json`, await exportBackup())}>
          Export everything
        </Button>
      </div>
      <Labelled label="Import a file" note="It adds to what is here.">
        {(control) => <input {...control} type="file" accept=".json,application/json" onChange={bringIn} />}
      </Labelled>
      <p role="status">{outcome.report}</p>
      <Problem message={outcome.problem} />
    </>
  );
}

function describe({ results, lists, others, keptOwn }: Imported): string {
  const added = `Added ${counted(results, 'result')}, ${counted(lists, 'list')} and ${counted(others, 'saved game or setting', 'saved games and settings')}.`;
  return keptOwn > 0 ? `${added} For ${keptOwn} more, this device’s own version was kept.` : added;
}
