import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import { localize, t } from '../../../i18n/messages.ts';
import type { Programme } from '../../../play/bingo/programme/programme.ts';
import { formatMinutes } from '../../../play/bingo/programme/timetable.ts';
import { Button } from '../../ui/button.tsx';
import { NumberField, TextField } from '../../ui/fields.tsx';
import { LOAD_FAILED } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { LastBallField } from '../caller/last-ball-field.tsx';
import { LogoField } from '../cards/logo-field.tsx';
import { ProgrammeActions } from './actions.tsx';
import { ItemList } from './item-list.tsx';
import { useDraft } from './use-draft.ts';
import { useTimetable } from './use-timetable.ts';

const FIELD_GAP_PX = 8;

/** Every valid change is saved at once. */
export function ProgrammeEditor({ programme }: { programme: Programme }) {
  const { draft, refusal, declined, change, discard } = useDraft(programme);
  const { timetable, failed } = useTimetable(programme);
  const set = (fields: Partial<Programme>) => change({ ...draft, ...fields });
  return (
    <Page title={t('Programme')} accent="bingo">
      <p>
        <a href="#/programmes">{t('All programmes')}</a>
      </p>
      <div class="programme-editor">
        <div class="stack">
          <TextField label={t('Name of the evening')} value={draft.name} onChange={(name) => set({ name })} />
          <LogoField value={draft.logo} onChange={(logo) => set({ logo })} />
          <ItemList
            programme={draft}
            fieldsKey={declined}
            timetable={refusal ? undefined : timetable}
            onChange={change}
          />
          <LastBallField value={draft.lastBall} onChange={(lastBall) => set({ lastBall })} />
        </div>
        <div class="stack">
          <section class="panel stack programme-time">
            <h2 aria-live="polite">
              {timetable
                ? t('About {time}', { time: formatMinutes(timetable.minutes) })
                : failed
                  ? localize(LOAD_FAILED)
                  : t('Working it out…')}
            </h2>
            <div class="fields">
              <NumberField
                label={t('Players')}
                value={draft.expectedCards || undefined}
                onChange={(count = 0) => set({ expectedCards: count })}
              />
              <NumberField
                label={t('Seconds a call')}
                value={draft.secondsPerCall || undefined}
                onChange={(seconds = 0) => set({ secondsPerCall: seconds })}
              />
            </div>
            <p class="note">
              {t('From the odds of each game, with a minute for each prize and for each new game.')}
            </p>
          </section>
          <ProgrammeActions programme={programme} isBlocked={refusal !== undefined} />
        </div>
      </div>
      {refusal && <RefusalBar refusal={refusal} onUndo={discard} />}
    </Page>
  );
}

/** It floats over the page, which scrolls so that the field being typed in stays in view. */
function RefusalBar({ refusal, onUndo }: { refusal: Refusal; onUndo: () => void }) {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const field = document.activeElement?.closest('.field');
    if (!field || !bar.current) return;
    const overlap = field.getBoundingClientRect().bottom - bar.current.getBoundingClientRect().top;
    if (overlap > 0) scrollBy(0, overlap + FIELD_GAP_PX);
  }, [refusal]);
  return (
    <div class="programme-refusal panel row" ref={bar}>
      <p class="problem" role="alert">
        {t('Not saved. {problem}', { problem: refusal })}
      </p>
      <Button onClick={onUndo}>{t('Undo')}</Button>
    </div>
  );
}
