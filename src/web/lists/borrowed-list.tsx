// Lists that are not the user's own, and are copied before they can be changed.
import { useMemo, useState } from 'preact/hooks';
import { type Level, loadPack, PACKS } from '../../words/packs.ts';
import { Button } from '../ui/button.tsx';
import { Problem, Select } from '../ui/fields.tsx';
import { useLoaded } from '../ui/loaded.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { ListFrame, ListHeading } from './list-frame.tsx';
import { decodeList } from './list-link.ts';
import type { NamedList } from './named-list.ts';
import { PlayChoices } from './play-choices.tsx';
import { addList } from './saved-lists.ts';
import { WordBrowser } from './word-browser.tsx';
import { LEVEL_OPTIONS } from './word-source-field.tsx';

function KeepButton({ list, label }: { list: NamedList; label: string }) {
  const keep = useSingleFlight(async () => {
    location.hash = `#/lists/${await addList(list)}`;
  });
  return <Button onClick={keep}>{label}</Button>;
}

export function PackPage({ name }: { name: string }) {
  const [level, setLevel] = useState<Level>();
  const pack = useLoaded(() => loadPack(name, level), [level]).value;
  const title = `${PACKS.find((known) => known.name === name)?.title ?? name}${level ? `, ${level}` : ''}`;
  const list = pack?.ok ? { name: title, lang: pack.value.lang, entries: pack.value.words } : undefined;
  return (
    <ListFrame title="Built-in pack">
      <Problem message={pack?.ok === false ? pack.message : undefined} />
      {list && (
        <>
          <ListHeading list={list} />
          <PlayChoices list={list} query={async () => ({ pack: name, ...(level && { level }) })} />
          <WordBrowser list={list}>
            <Select label="Level" value={level} options={LEVEL_OPTIONS} onChange={setLevel} />
            <KeepButton list={list} label="Make my own copy" />
          </WordBrowser>
          <p class="note">The built-in words and clues were written by a language model.</p>
        </>
      )}
    </ListFrame>
  );
}

export function SharedPage({ code }: { code: string }) {
  const shared = useMemo(() => decodeList(code), [code]);
  // A pupil who follows the teacher's link should not meet the answers first.
  const [showsWords, setShowsWords] = useState(false);
  if (!shared.ok) {
    return (
      <ListFrame title="Shared list">
        <Problem message={shared.message} />
      </ListFrame>
    );
  }
  const list = shared.value;
  return (
    <ListFrame title="Shared list">
      <ListHeading list={list} />
      <PlayChoices list={list} query={async () => ({ list: await addList(list) })} />
      <div class="row">
        <KeepButton list={list} label="Keep for later" />
        <Button onClick={() => setShowsWords(!showsWords)}>{showsWords ? 'Hide' : 'Show'} the words</Button>
        <span class="note">Playing keeps it too, on this device only.</span>
      </div>
      {showsWords && <WordBrowser list={list} />}
    </ListFrame>
  );
}
