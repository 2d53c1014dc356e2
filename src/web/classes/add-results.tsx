import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { ok, type Result, refuse } from '../../core/result.ts';
import { localize, msg, t } from '../../i18n/messages.ts';
import { type HandInOptions, handIn, type Receipt } from '../../play/classes/hand-in.ts';
import { findTask } from '../../play/classes/mark-book.ts';
import type { MarkBook } from '../../play/classes/school-class.ts';
import { type FoundResult, findResults } from '../../play/homework/result.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { lazy } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { changeBook } from './class-store.ts';
import { sheetHash } from './hashes.ts';
import { TextForm } from './text-form.tsx';

const Scanner = lazy(() => import('./scanner.tsx'));
const NONE_FOUND = refuse(
  'no-results',
  msg('There is no result in that. A result has {start} in it.', { start: 'result-1-' }),
);

async function saveResults(
  found: readonly FoundResult[],
  options: HandInOptions,
): Promise<Result<Receipt[]>> {
  let receipts: Receipt[] = [];
  const saved = await changeBook((book) => {
    const handedIn = handIn(book, found, options);
    receipts = handedIn.receipts;
    return ok(handedIn.book);
  });
  return saved.ok ? ok(receipts) : saved;
}

/** Saves the results that a text holds, with a receipt for each. */
export function useHandIn(taskId?: string) {
  const [receipts, setReceipts] = useState<readonly Receipt[]>([]);
  async function add(text: string): Promise<Result<Receipt[]>> {
    const found = findResults(text);
    if (!found.ok) return found;
    const saved = found.value.length > 0 ? await saveResults(found.value, { taskId }) : NONE_FOUND;
    setReceipts(saved.ok ? saved.value : []);
    return saved;
  }
  async function addNamesake(receipt: Receipt) {
    if (receipt.kind !== 'second') return;
    const saved = await saveResults([{ line: receipt.line, result: ok(receipt.result) }], {
      isNamesake: true,
    });
    if (!saved.ok) return notify(localize(saved));
    setReceipts((all) => all.flatMap((other) => (other === receipt ? saved.value : other)));
  }
  return { receipts, add, addNamesake, clear: () => setReceipts([]) };
}

type ReceiptsProps = Omit<ReturnType<typeof useHandIn>, 'add' | 'clear'> & {
  readonly book: MarkBook;
  /** The sheet that is on screen, which needs no link. */
  readonly taskId?: string | undefined;
};

function Names({ names }: { names: readonly string[] }) {
  return (
    <span>
      {names.map((name, index) => (
        <Fragment key={index}>
          {index > 0 && ' · '}
          <bdi>{name}</bdi>
        </Fragment>
      ))}
    </span>
  );
}

/** Says who has handed in and what was refused. It shows no marks, as pupils may be watching. */
export function Receipts({ receipts, addNamesake, book, taskId }: ReceiptsProps) {
  const namesOf = (kind: Receipt['kind']) =>
    receipts.flatMap((receipt) => (receipt.kind === kind && receipt.name) || []);
  const [added, repeats] = [namesOf('added'), namesOf('repeat')];
  const taskIds = new Set(receipts.flatMap((receipt) => (receipt.kind === 'refused' ? [] : receipt.taskId)));
  const tasks = [...taskIds].flatMap((id) => (id !== taskId && findTask(book, id)?.task) || []);
  return (
    <div class="receipts" role="status">
      {added.length > 0 && (
        <p class="row">
          <Icon name="tick" />
          <b>{t('{count, plural, one {# result} other {# results}} added.', { count: added.length })}</b>
          <Names names={added} />
        </p>
      )}
      {repeats.length > 0 && (
        <p>
          {t('{count, plural, one {# result was} other {# results were}} already in the mark book.', {
            count: repeats.length,
          })}{' '}
          <Names names={repeats} />
        </p>
      )}
      {receipts.map((receipt, index) => {
        if (receipt.kind === 'second') {
          return (
            <p key={index} class="row">
              {t('{name} has handed in a different result already. The first one counts.', {
                name: receipt.name,
              })}
              <Button onClick={() => addNamesake(receipt)}>{t('Add as another pupil')}</Button>
            </p>
          );
        }
        if (receipt.kind !== 'refused') return null;
        const { name, line, before, refusal } = receipt;
        return (
          <p key={index} class="problem">
            {name
              ? t('The result from {name} was refused.', { name })
              : t('The result on line {line, number} was refused.', { line })}{' '}
            {localize(refusal)}
            {!name && before && (
              <>
                {' '}
                <q dir="auto">{before}</q>
              </>
            )}
          </p>
        );
      })}
      {tasks.map(({ id, title }) => (
        <p key={id}>
          <a class="button" href={sheetHash(id)}>
            {t('See the marks for “{title}”', { title })}
          </a>
        </p>
      ))}
    </div>
  );
}

/** With `taskId`, it takes only that homework's results. */
export function AddResults({ book, taskId }: { book: MarkBook; taskId?: string }) {
  const { add, clear, ...handedIn } = useHandIn(taskId);
  const [isScanning, setScanning] = useState(false);
  const receipts = <Receipts {...handedIn} {...{ book, taskId }} />;
  async function addPasted(text: string) {
    const saved = await add(text);
    // The text stays, so that the teacher can see who sent the lines that were refused.
    const hasRefusals = saved.ok && saved.value.some(({ kind }) => kind === 'refused');
    return hasRefusals ? refuse('refused', msg('Not every result could be added. See below.')) : saved;
  }
  function startScanning() {
    // The receipts of a paste would read as those of the first code.
    clear();
    setScanning(true);
  }
  return (
    <section class="panel stack">
      <div class="section-head">
        <h2>{t('Add results')}</h2>
        <Button onClick={startScanning}>{t('Scan QR codes')}</Button>
      </div>
      <TextForm
        label={t('Paste results')}
        note={t('Paste as many as you like. Other messages among them are ignored, and are not saved.')}
        submitLabel={t('Add to the mark book')}
        isMultiline
        onSubmit={addPasted}
      />
      {isScanning ? (
        <Scanner onCode={add} onClose={() => setScanning(false)}>
          {receipts}
        </Scanner>
      ) : (
        receipts
      )}
    </section>
  );
}
