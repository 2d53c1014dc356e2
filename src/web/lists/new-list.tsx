import { useState } from 'preact/hooks';
import { validate } from '../../core/validate.ts';
import { localize, t } from '../../i18n/messages.ts';
import { excerpt, tidy } from '../../words/import/tidy.ts';
import { Button } from '../ui/button.tsx';
import { Problem, TextField } from '../ui/fields.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { DraftPanel } from './draft-panel.tsx';
import { LanguageField } from './language-field.tsx';
import { usePhotoImport } from './media/use-photo-import.tsx';
import { listNameSchema, suggestName } from './named-list.ts';
import { PlayChoices } from './play-choices.tsx';
import { addList } from './saved-lists.ts';
import { useDraft } from './use-draft.ts';

/** From the clipboard to a game. Playing also saves the list. */
export function NewList() {
  const draft = useDraft('');
  const { list, file, settings } = draft;
  const [problem, setProblem] = useState<string>();
  const lang = settings.lang ?? list?.lang ?? 'en';

  async function save() {
    const finished = await draft.finish();
    if (!finished?.ok) return void setProblem(finished && localize(finished));
    const latest = finished.value;
    const name = validate(
      listNameSchema,
      draft.name?.trim() || suggestName(latest.title, file?.name),
      'bad-name',
    );
    setProblem(name.ok ? undefined : localize(name));
    if (!name.ok) return undefined;
    const { entries, legacyReadings } = latest;
    const id = await addList({
      name: name.value,
      lang: latest.lang,
      entries,
      ...(legacyReadings.length > 0 && { legacyReadings }),
    });
    draft.clear();
    return { list: id };
  }

  const saveAndOpen = useSingleFlight(async () => {
    const saved = await save();
    if (saved) location.hash = `#/lists/${saved.list}`;
  });

  const photos = usePhotoImport(async (entries, folder) => {
    const { guessListLanguage, preferredLanguages } = await import('./list-language.ts');
    const id = await addList({
      name: suggestName(folder && tidy(excerpt(folder))),
      lang: await guessListLanguage(entries, preferredLanguages()),
      entries,
    });
    location.hash = `#/lists/${id}`;
    return { ok: true };
  });

  const fields = (
    <div class="fields">
      <TextField
        label={t('Name')}
        value={draft.name ?? ''}
        placeholder={suggestName(list?.title, file?.name)}
        onChange={(name) => draft.change({ name })}
      />
      <LanguageField
        value={lang}
        onChange={(chosen) => draft.change({ settings: { ...settings, lang: chosen } })}
      />
    </div>
  );
  return (
    <DraftPanel title={t('Your own words')} {...{ draft, lang, photos, fields }}>
      <Problem message={problem} />
      {list && <PlayChoices list={{ entries: list.entries, lang }} query={save} />}
      <div class="row">
        <Button onClick={saveAndOpen}>{t('Save for later')}</Button>
        <span class="note">{t('Playing also saves it.')}</span>
      </div>
    </DraftPanel>
  );
}
