import { useMemo, useRef, useState } from 'preact/hooks';
import { freshSeed } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { localize, msg, t } from '../../i18n/messages.ts';
import { withClass, withTask } from '../../play/classes/mark-book.ts';
import type { MarkBook } from '../../play/classes/school-class.ts';
import type { Assignment, HomeworkSettings } from '../../play/homework/assignment.ts';
import { createAssignment } from '../../play/homework/assignment-code.ts';
import { usableEntries } from '../../play/homework/words.ts';
import { localPack } from '../../words/default-pack.ts';
import type { Entry } from '../../words/entry.ts';
import { hashFor } from '../address.ts';
import { today } from '../homework/dates.ts';
import { newestList } from '../lists/list-id.ts';
import { listSummaries, loadList } from '../lists/list-store.ts';
import { packTitle } from '../lists/pack-title.ts';
import { loadWords, sourceInQuery, type WordSource } from '../lists/word-source.ts';
import { WordSourceField } from '../lists/word-source-field.tsx';
import { checkServer } from '../rooms/server.tsx';
import { Button } from '../ui/button.tsx';
import { Form, NumberField, Problem, TextField } from '../ui/fields.tsx';
import { useLoaded, useLoadedOrNotice } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { changeBook } from './class-store.ts';
import { shareHash } from './hashes.ts';
import { defaultClass, lastSettings } from './last-settings.ts';
import { roomQuery } from './room-query.ts';
import { describeSettings, GameFields, RuleFields } from './settings-fields.tsx';
import { ClassFields, chosenClass, DueField, NEW_CLASS } from './task-fields.tsx';

/** A longer list is a dictionary or a pack, from which some words are chosen. */
const MAX_WHOLE_LIST = 50;
const DEFAULT_SAMPLE = 20;

interface Choices {
  readonly settings: HomeworkSettings;
  readonly classId: string;
  readonly className: string;
  readonly source?: WordSource | undefined;
  readonly title?: string | undefined;
  readonly due?: string | undefined;
  readonly count?: number | undefined;
}

interface SourceList {
  readonly source: WordSource;
  readonly name: string;
  readonly lang: string;
  readonly entries: Entry[];
}

async function loadSource(chosen: WordSource | undefined): Promise<Result<SourceList>> {
  const own = chosen ? undefined : newestList((await listSummaries()).lists);
  const source = chosen ?? (own ? { list: own.id } : { pack: localPack() });
  if ('list' in source) {
    const list = await loadList(source.list);
    return list.ok ? ok({ ...list.value, source }) : list;
  }
  const pack = await loadWords(source);
  const name = packTitle(source.pack);
  return pack.ok ? ok({ source, name, lang: pack.value.lang, entries: pack.value.words }) : pack;
}

export function HomeworkForm({ book, query }: { book: MarkBook; query: URLSearchParams }) {
  // `history.state` keeps the choices through a reload.
  const [choices, setChoices] = useState<Choices>(
    history.state?.homework ?? {
      settings: lastSettings.get().settings,
      classId: defaultClass(book, query.get('class'))?.id ?? NEW_CLASS,
      className: book.length > 0 ? '' : t('My class'),
      source: sourceInQuery(query),
    },
  );
  const [problem, setProblem] = useState<string>();
  const moreSettings = useRef<HTMLDetailsElement>(null);
  const { settings, classId, due } = choices;
  const loaded = useLoadedOrNotice(() => loadSource(choices.source), [choices.source]);
  const hasRooms = useLoaded(checkServer).value?.hasRooms;
  const list = loaded?.ok ? loaded.value : undefined;
  const usable = useMemo(
    () => (list ? usableEntries({ ...list, settings }) : loaded?.ok === false ? loaded : undefined),
    [loaded, settings.game, settings.callBy, settings.listen],
  );
  const usableCount = usable?.ok ? usable.value.length : 0;
  const defaultCount = usableCount > MAX_WHOLE_LIST ? DEFAULT_SAMPLE : usableCount;
  const count = Math.min(choices.count ?? defaultCount, usableCount);
  const title = choices.title ?? list?.name ?? '';

  function choose(change: Partial<Choices>) {
    history.replaceState({ homework: { ...choices, ...change } }, '');
    setChoices({ ...choices, ...change });
    setProblem(undefined);
  }
  const settingsProps = {
    settings,
    onChange: (change: Partial<HomeworkSettings>) => choose({ settings: { ...settings, ...change } }),
  };

  const submit = useSingleFlight(async (kind: 'homework' | 'room') => {
    if (!list) return;
    const draft = { title, lang: list.lang, entries: list.entries, settings, ...(due && { due }) };
    if (due && due < today()) return setProblem(localize(DUE_IN_PAST));
    const assignment = createAssignment(draft, freshSeed(), count);
    if (!assignment.ok) {
      // The title and the numbers that can be refused are all folded away.
      moreSettings.current?.toggleAttribute('open', true);
      return setProblem(localize(assignment));
    }
    const saved = await saveToClass(choices, kind === 'homework' ? assignment.value : undefined);
    if (!saved.ok) return setProblem(localize(saved));
    lastSettings.set({ settings, classId: saved.value });
    choose({ classId: saved.value });
    if (kind === 'homework') location.replace(shareHash(assignment.value.id));
    else location.hash = hashFor('host', roomQuery(assignment.value, list.source, saved.value, today()));
  });

  if (!loaded) return null;
  return (
    <Page title={t('Set homework')} accent={settings.game} class="narrow-sheet">
      <Form onSubmit={() => submit('homework')}>
        <WordSourceField
          value={choices.source ?? list?.source ?? { pack: localPack() }}
          onChange={(source) => choose({ source, count: undefined })}
        />
        <GameFields {...settingsProps} />
        {usable?.ok === false && <Problem message={localize(usable)} />}
        {list && usable?.ok && <WordCount {...{ count, usableCount }} total={list.entries.length} />}
        <div class="fields">
          <ClassFields {...{ book, classId }} className={choices.className} onChange={choose} />
          <DueField value={due} onChange={(date) => choose({ due: date })} />
        </div>
        <details class="folded" ref={moreSettings}>
          <summary>
            {t('More settings')} <span class="note">{describeSettings(settings)}</span>
          </summary>
          <div class="stack">
            <TextField
              label={t('Title')}
              note={t('Pupils see it.')}
              value={title}
              onChange={(text) => choose({ title: text })}
            />
            <NumberField
              label={t('Number of words')}
              placeholder={defaultCount}
              value={choices.count}
              onChange={(number) => choose({ count: number })}
            />
            <RuleFields {...settingsProps} />
          </div>
        </details>
        <Problem message={problem} />
        <Button look="primary large" disabled={!usable?.ok}>
          {t('Create homework')}
        </Button>
        {hasRooms && (
          <div class="field">
            <Button disabled={!usable?.ok} onClick={() => submit('room')}>
              {t('Run it as a self-paced room')}
            </Button>
            <p class="note">
              {t('A room keeps the answers on this server, and results arrive by themselves.')}
            </p>
          </div>
        )}
      </Form>
    </Page>
  );
}

const DUE_IN_PAST = refuse('bad-option', msg('The due date has passed. Choose today or a later day.'));

function WordCount({ count, usableCount, total }: { count: number; usableCount: number; total: number }) {
  const left = total - usableCount;
  return (
    <p class="soft">
      {count < usableCount
        ? t('{count, plural, one {# word} other {# words}}, chosen at random from {total, number}.', {
            count,
            total: usableCount,
          })
        : t('{count, plural, one {# word} other {# words}}.', { count })}{' '}
      {left > 0 &&
        t('{count, plural, one {# word does} other {# words do}} not suit this game.', { count: left })}
    </p>
  );
}

/** Creates the class if it is new, adds the homework if there is any, and gives the class's id. */
async function saveToClass(choice: Choices, assignment: Assignment | undefined): Promise<Result<string>> {
  let id = choice.classId;
  const saved = await changeBook((book) => {
    const target = chosenClass(book, choice);
    if (!target.ok) return target;
    id = target.value.id;
    const task = assignment && ({ kind: 'homework', date: today(), ...assignment } as const);
    return ok(withClass(book, task ? withTask(target.value, task) : target.value));
  });
  return saved.ok ? ok(id) : saved;
}
