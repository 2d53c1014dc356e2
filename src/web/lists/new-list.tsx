import { useMemo, useState } from 'preact/hooks';
import { validate } from '../../core/validate.ts';
import { parseLanguage } from '../../words/alphabet.ts';
import type { WordList } from '../../words/import/word-list.ts';
import { Button } from '../ui/button.tsx';
import { Problem, TextField } from '../ui/fields.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { DraftPanel } from './draft-panel.tsx';
import { guessLanguage } from './guess-language.ts';
import { LanguageField } from './language-field.tsx';
import type { Source } from './list-input.tsx';
import { nameSchema } from './named-list.ts';
import { PlayChoices } from './play-choices.tsx';
import { addList } from './saved-lists.ts';
import { useDraft } from './use-draft.ts';

const LONGEST_SUGGESTION = 60;

/** Its title, or its file's name, or its first words. */
function suggestedName({ title, entries }: WordList, source: Source): string {
  const file = typeof source === 'string' ? '' : source.name.replace(/\.\w+$|\p{C}/gu, '').trim();
  const words = entries.slice(0, 3).map(({ word }) => word);
  const name = title || file || `${words.join(', ')}${entries.length > words.length ? '…' : ''}`;
  return [...name].slice(0, LONGEST_SUGGESTION).join('');
}

function suggestedLanguage({ lang, entries }: WordList): string {
  const declared = parseLanguage(lang ?? '');
  const usual = parseLanguage(navigator.language);
  return declared.ok ? declared.value : guessLanguage(entries, usual.ok ? usual.value : 'en');
}

/** From the clipboard to a game. Playing keeps the list too, so that nobody has to think of it. */
export function NewList() {
  const draft = useDraft('');
  const { list, source, settings } = draft;
  const [problem, setProblem] = useState<string>();
  const suggested = useMemo(() => list && suggestedLanguage(list), [list]);
  const lang = settings.lang ?? suggested ?? 'en';
  const suggestion = list ? suggestedName(list, source) : '';

  async function keep() {
    const latest = await draft.latest();
    if (!latest) return undefined;
    const name = validate(nameSchema, draft.name?.trim() || suggestedName(latest, source), 'bad-name');
    setProblem(name.ok ? undefined : name.message);
    if (!name.ok) return undefined;
    const id = await addList({
      name: name.value,
      lang: settings.lang ?? suggestedLanguage(latest),
      entries: latest.entries,
    });
    draft.clear();
    return { list: id };
  }

  const keepAndOpen = useSingleFlight(async () => {
    const kept = await keep();
    if (kept) location.hash = `#/lists/${kept.list}`;
  });

  const fields = (
    <div class="fields">
      <TextField
        label="Name"
        value={draft.name ?? ''}
        placeholder={suggestion}
        onChange={(name) => draft.change({ name })}
      />
      <LanguageField
        value={lang}
        onChange={(chosen) => draft.change({ settings: { ...settings, lang: chosen } })}
      />
    </div>
  );
  return (
    <DraftPanel title="Your own words" draft={draft} lang={lang} fields={fields}>
      <Problem message={problem} />
      {list && <PlayChoices list={{ entries: list.entries, lang }} query={keep} />}
      <div class="row">
        <Button onClick={keepAndOpen}>Keep for later</Button>
        <span class="note">Playing keeps it too.</span>
      </div>
    </DraftPanel>
  );
}
