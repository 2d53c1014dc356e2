import { useState } from 'preact/hooks';
import type { Refusal, Result } from '../../../core/result.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { gamesOf, type Programme } from '../../../play/bingo/programme/programme.ts';
import {
  BLANK_PROGRAMME,
  createProgramme,
  READY_PROGRAMMES,
  type ReadyProgramme,
} from '../../../play/bingo/programme/ready.ts';
import { programmeName } from '../../../play/bingo/programme/wording.ts';
import { hashFor } from '../../address.ts';
import { Problem } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Page } from '../../ui/page.tsx';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import { importProgramme } from './programme-file.ts';
import { allProgrammes, saveProgramme } from './programme-store.ts';

export function ProgrammeList() {
  const [refusal, setRefusal] = useState<Refusal>();
  const programmes = allProgrammes();

  const add = useSingleFlight(async (adding: () => Promise<Result<Programme>>) => {
    const added = await adding();
    if (added.ok) location.hash = hashFor(`programmes/${added.value.id}`);
    else setRefusal(added);
  });

  async function create(ready: ReadyProgramme) {
    const created = await createProgramme(ready);
    return created.ok ? saveProgramme(created.value) : created;
  }

  return (
    <Page title={t('Plan an evening')} accent="bingo">
      {programmes.length > 0 && (
        <section class="stack">
          <h2>{t('Your programmes')}</h2>
          <div class="programme-tiles">
            {programmes.map((programme) => (
              <a key={programme.id} class="button" href={hashFor(`programmes/${programme.id}`)}>
                <b dir="auto">{programmeName(programme)}</b>
                <span class="note">
                  {t(
                    '{games, plural, one {# game} other {# games}}, {books, plural, =0 {no books} one {# book} other {# books}} printed',
                    { games: gamesOf(programme).length, books: programme.books ?? 0 },
                  )}
                </span>
              </a>
            ))}
          </div>
        </section>
      )}
      <section class="stack">
        <h2>{t('New programme')}</h2>
        <div class="programme-tiles">
          {[...READY_PROGRAMMES, BLANK_PROGRAMME].map((ready) => (
            <button
              key={ready.name.message}
              type="button"
              class="button"
              onClick={() => add(() => create(ready))}
            >
              <b>{localize(ready.name)}</b>
              <span class="note">{localize(ready.summary)}</span>
            </button>
          ))}
        </div>
      </section>
      <p class="row">
        <FileButton
          label={t('Import a programme')}
          accept=".json,application/json"
          onFile={(file) => add(() => importProgramme(file))}
        />
        <span class="note">{t('A file that was exported on another device.')}</span>
      </p>
      <Problem message={refusal && localize(refusal)} />
    </Page>
  );
}
