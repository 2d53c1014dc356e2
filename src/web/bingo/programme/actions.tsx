import { localize, t } from '../../../i18n/messages.ts';
import { Evening } from '../../../play/bingo/evening.ts';
import { copyProgramme } from '../../../play/bingo/programme/editing.ts';
import type { Programme } from '../../../play/bingo/programme/programme.ts';
import { stageOf } from '../../../play/bingo/programme/schedule.ts';
import { programmeName } from '../../../play/bingo/programme/wording.ts';
import { hashFor, IS_SINGLE_FILE } from '../../address.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { notify } from '../../ui/notices.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { askToReplaceEvening } from '../caller/clear-evening.ts';
import { beginEvening, currentEvening } from '../caller/evening-store.ts';
import { exportProgramme } from './programme-file.ts';
import { deleteProgramme, saveProgramme } from './programme-store.ts';

async function start(programme: Programme): Promise<void> {
  const evening = Evening.ofProgramme(programme);
  if (!evening.ok) return notify(localize(evening));
  if (!(await askToReplaceEvening())) return;
  beginEvening(evening.value);
  location.hash = hashFor('caller');
}

function copy(programme: Programme): void {
  const named = saveProgramme(
    copyProgramme(programme, t('{name} (copy)', { name: programmeName(programme) })),
  );
  // The longer name may be over the limit.
  const saved = named.ok ? named : saveProgramme(copyProgramme(programme, programme.name));
  if (saved.ok) location.hash = hashFor(`programmes/${saved.value.id}`);
  else notify(localize(saved));
}

async function remove(programme: Programme): Promise<void> {
  const isSure = await askToConfirm({
    title: t('Delete “{name}”?', { name: programmeName(programme) }),
    detail: t('Its books can then no longer be checked by number. An evening under way goes on.'),
    yes: t('Delete'),
    no: t('Cancel'),
  });
  if (!isSure) return;
  location.replace(hashFor('programmes'));
  deleteProgramme(programme.id);
}

/** `isBlocked` is true while the page shows changes that are not in `programme`. */
export function ProgrammeActions({ programme, isBlocked }: { programme: Programme; isBlocked: boolean }) {
  const schedule = useValue(currentEvening)?.progress.schedule;
  const isUnderWay = schedule?.programme.id === programme.id && stageOf(schedule) !== 'closing';
  const goTo = (subpage: string) => () => location.assign(hashFor(`programmes/${programme.id}/${subpage}`));
  const { books } = programme;
  return (
    <fieldset class="programme-actions" disabled={isBlocked}>
      <Button
        look="primary large"
        onClick={isUnderWay ? () => location.assign(hashFor('caller')) : () => start(programme)}
      >
        {isUnderWay ? t('Back to the evening') : t('Start the evening')}
      </Button>
      {!IS_SINGLE_FILE && <Button onClick={goTo('host')}>{t('Start with phones')}</Button>}
      <Button onClick={goTo('books')}>{t('Print books')}</Button>
      {books && <p class="note">{t('Books 1 to {books, number} have been printed.', { books })}</p>}
      <Button onClick={goTo('order')}>{t('Print the running order')}</Button>
      <div class="row">
        <Button onClick={() => copy(programme)}>{t('Copy')}</Button>
        <Button onClick={() => exportProgramme(programme)}>{t('Export')}</Button>
        <Button onClick={() => remove(programme)}>{t('Delete')}</Button>
      </div>
      <p class="note">{t('Changes are saved on this device as you make them.')}</p>
    </fieldset>
  );
}
