import { t } from '../../../i18n/messages.ts';
import { hashFor } from '../../address.ts';
import { isOwnList, loadWords } from '../../lists/word-source.ts';
import { useLoaded } from '../../ui/loaded.tsx';
import { gameSettings, isListening, type RoomForm } from './room-form.ts';

/** Tells the host, before the room opens, that a phone which says a word also holds it. */
export function SpokenWordsWarning({ form }: { form: RoomForm }) {
  const words = form.mode === 'paced' && isListening(form) ? gameSettings(form).words : undefined;
  const isAllRecorded = useLoaded(async () => {
    const list = isOwnList(words) ? await loadWords(words) : undefined;
    return list?.ok && list.value.words.every(({ sound }) => sound);
  }, [JSON.stringify(words)]).value;
  if (!words || isAllRecorded) return null;
  return (
    <p class="room-warning" role="status">
      {t(
        'A word that you have not recorded is sent to the pupil’s device, which says it. It is not shown, but a pupil with programming tools could read it. Recorded words stay secret.',
      )}{' '}
      {isOwnList(words) ? (
        <a href={hashFor(`lists/${words.list}`, { record: '1' })}>{t('Record the words')}</a>
      ) : (
        <a href={hashFor(`lists/pack/${words.pack}`)}>{t('Copy the pack to record it')}</a>
      )}
    </p>
  );
}
