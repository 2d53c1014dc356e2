import { useEffect, useRef, useState } from 'preact/hooks';
import type { Outcome, Result } from '../../../core/result.ts';
import { localize, t } from '../../../i18n/messages.ts';
import type { Entry } from '../../../words/entry.ts';
import { MAX_RECORDING_SECONDS } from '../../../words/media-limits.ts';
import { importSound, type Microphone, openMicrophone, type Take } from '../../media/microphone.ts';
import { Picture } from '../../media/picture.ts';
import { playRecording, stopRecordingPlayback } from '../../media/play-recording.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import type { NamedList } from '../named-list.ts';

interface RecordDialogProps {
  readonly list: NamedList;
  /** The word to begin with. By default it is the first that has no recording. */
  readonly first?: string | undefined;
  /** With no sound, it removes the entry's. */
  readonly onRecorded: (entry: Entry, sound: string | undefined) => Promise<Outcome>;
  readonly onClose: () => void;
}

/** Records the words one after another, with one press between them. Each is saved as it ends. */
export default function RecordDialog({
  list: { entries, lang },
  first,
  onRecorded,
  onClose,
}: RecordDialogProps) {
  const [wanted, setPlace] = useState(() =>
    entries.findIndex(({ word, sound }) => (first ? word === first : !sound)),
  );
  const [take, setTake] = useState<Take>();
  const [isDone, setDone] = useState(false);
  const [problem, setProblem] = useState<string>();
  const session = useRef<{ microphone?: Microphone; isClosed?: true }>({}).current;
  const place = Math.max(0, Math.min(wanted, entries.length - 1));
  const entry = entries[place] as Entry;
  const isLast = place === entries.length - 1;

  useEffect(
    () => () => {
      session.isClosed = true;
      session.microphone?.close();
      stopRecordingPlayback();
    },
    [],
  );

  function show(outcome: Outcome): boolean {
    setProblem(outcome.ok ? undefined : localize(outcome));
    return outcome.ok;
  }

  async function save(sound: Result<string>): Promise<boolean> {
    return show(sound.ok ? await onRecorded(entry, sound.value) : sound);
  }

  function moveTo(next: number) {
    setPlace((next + entries.length) % entries.length);
    setProblem(undefined);
    setDone(false);
  }

  async function start() {
    stopRecordingPlayback();
    if (!session.microphone?.isOpen()) {
      const opened = await openMicrophone();
      if (!opened.ok) return void show(opened);
      session.microphone = opened.value;
    }
    // The dialog may have been closed while the browser asked for permission.
    if (session.isClosed) return session.microphone.close();
    setProblem(undefined);
    setDone(false);
    setTake(session.microphone.record());
  }

  const press = useSingleFlight(async (goesOn: boolean) => {
    if (!take) return isDone ? onClose() : start();
    const isSaved = await save(await take.finish());
    if (isSaved && goesOn && !isLast && !session.isClosed) {
      moveTo(place + 1);
      return start();
    }
    setTake(undefined);
    setDone(isSaved && goesOn);
  });

  useEffect(() => {
    if (!take) return;
    const timer = setTimeout(() => press(false), MAX_RECORDING_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [take]);

  async function listen(sound: string) {
    if (!(await playRecording(sound)))
      setProblem(t('This recording is not on this device. Record it again.'));
  }

  function mainLabel(): string {
    if (take) return isLast ? t('Save') : t('Save and go on');
    if (isDone) return t('Done');
    return entry.sound ? t('Record again') : t('Record', {}, 'verb');
  }

  const { sound } = entry;
  const count = entries.filter((each) => each.sound).length;
  return (
    <Dialog title={t('Record the words')} class="list-record-dialog" onClose={onClose}>
      <div class="list-recorder" aria-live="polite">
        <p class="note">
          {t('Word {number, number} of {total, number}', { number: place + 1, total: entries.length })} ·{' '}
          {t('{count, number} recorded', { count })}
        </p>
        {entry.picture && <Picture id={entry.picture} class="list-thumbnail" />}
        <p class="list-recorder-word" lang={lang} dir="auto">
          {entry.word}
        </p>
        <p class={take ? 'recording' : 'soft'}>
          {take
            ? t('Recording. Say the word.')
            : sound
              ? t('This word has a recording.')
              : t('This word has no recording.')}
        </p>
      </div>
      <Problem message={problem} />
      <button type="button" class="button primary large" autofocus onClick={() => press(true)}>
        {mainLabel()}
      </button>
      <div class="row list-recorder-tools">
        {take ? (
          <Button key="stop" onClick={() => press(false)}>
            {t('Save and stop')}
          </Button>
        ) : (
          <>
            <Button repeatable onClick={() => moveTo(place - 1)}>
              {t('Previous')}
            </Button>
            <Button repeatable onClick={() => moveTo(place + 1)}>
              {t('Next')}
            </Button>
            {sound && <Button onClick={() => listen(sound)}>{t('Listen')}</Button>}
            {sound && (
              <Button onClick={async () => show(await onRecorded(entry, undefined))}>
                {t('Delete the recording')}
              </Button>
            )}
            <FileButton
              label={t('Choose a sound file')}
              accept="audio/*"
              onFile={async (file) => save(await importSound(file))}
            />
          </>
        )}
      </div>
    </Dialog>
  );
}
