// Lists that are not the user's own, and are copied before they can be changed.

import { useMemo, useState } from 'preact/hooks';
import { localize, t } from '../../i18n/messages.ts';
import { isPicturePack, type Level, loadPack } from '../../words/packs.ts';
import { Button } from '../ui/button.tsx';
import { Problem, Select } from '../ui/fields.tsx';
import { useLoaded } from '../ui/loaded.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { ListFrame, ListHeading } from './list-frame.tsx';
import { decodeList } from './list-link.ts';
import type { NamedList } from './named-list.ts';
import { packTitle } from './pack-title.ts';
import { PlayChoices } from './play-choices.tsx';
import { addList } from './saved-lists.ts';
import { WordBrowser } from './word-browser.tsx';
import { LEVEL_NAMES, levelOptions, PictureLanguageField } from './word-source-field.tsx';

function SaveButton({ list, label }: { list: NamedList; label: string }) {
  const save = useSingleFlight(async () => {
    location.hash = `#/lists/${await addList(list)}`;
  });
  return <Button onClick={save}>{label}</Button>;
}

export function PackPage({ name }: { name: string }) {
  const [level, setLevel] = useState<Level>();
  const pack = useLoaded(() => loadPack(name, level), [name, level]).value;
  const title = level ? `${packTitle(name)} · ${localize(LEVEL_NAMES[level])}` : packTitle(name);
  const list = pack?.ok ? { name: title, lang: pack.value.lang, entries: pack.value.words } : undefined;
  return (
    <ListFrame title={t('Built-in pack')}>
      <Problem message={pack?.ok === false ? localize(pack) : undefined} />
      {list && (
        <>
          <ListHeading list={list} />
          <PlayChoices list={list} query={async () => ({ pack: name, ...(level && { level }) })} />
          <WordBrowser list={list}>
            {isPicturePack(name) ? (
              <PictureLanguageField
                pack={name}
                onChange={(other) => location.replace(`#/lists/pack/${other}`)}
              />
            ) : (
              <Select label={t('Level')} value={level} options={levelOptions()} onChange={setLevel} />
            )}
            <SaveButton list={list} label={t('Make my own copy')} />
          </WordBrowser>
          <p class="note">{t('The built-in words and clues were written by a language model.')}</p>
        </>
      )}
    </ListFrame>
  );
}

export function SharedPage({ code }: { code: string }) {
  const shared = useMemo(() => decodeList(code), [code]);
  // A pupil who follows the teacher's link should not see the answers first.
  const [showsWords, setShowsWords] = useState(false);
  if (!shared.ok) {
    return (
      <ListFrame title={t('Shared list')}>
        <Problem message={localize(shared)} />
      </ListFrame>
    );
  }
  const list = shared.value;
  return (
    <ListFrame title={t('Shared list')}>
      <ListHeading list={list} />
      <PlayChoices list={list} query={async () => ({ list: await addList(list) })} />
      <div class="row">
        <SaveButton list={list} label={t('Save for later')} />
        <Button onClick={() => setShowsWords(!showsWords)}>
          {showsWords ? t('Hide the words') : t('Show the words')}
        </Button>
        <span class="note">{t('Playing also saves it, on this device only.')}</span>
      </div>
      {showsWords && <WordBrowser list={list} />}
    </ListFrame>
  );
}
