import '../ui/word-chips.css';
import { useMemo } from 'preact/hooks';
import { withoutIsolates } from '../../i18n/direction.ts';
import { t } from '../../i18n/messages.ts';
import type { Pupil, SchoolClass, Task } from '../../play/classes/school-class.ts';
import { hardestWords } from '../../play/classes/summaries.ts';
import { hashFor } from '../address.ts';
import { shortDate, today } from '../homework/dates.ts';
import { addList } from '../lists/saved-lists.ts';
import { Button } from '../ui/button.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { scoreText } from './figures.ts';

interface HardestWordsProps {
  readonly schoolClass: SchoolClass;
  readonly tasks: readonly Task[];
  /** With none, the whole class's. */
  readonly pupil?: Pupil;
  readonly note: string;
}

export function HardestWords({ schoolClass, tasks, pupil, note }: HardestWordsProps) {
  const { lang, words } = useMemo(
    () => hardestWords(pupil ? [pupil] : schoolClass.pupils, tasks),
    [schoolClass, pupil, tasks.at(-1)],
  );
  const makeList = useSingleFlight(async () => {
    // The list's name is shown to pupils and outlives a deleted pupil, so it names nobody.
    const name = withoutIsolates(t('Words to practise, {date}', { date: shortDate(today()) }));
    const list = await addList({ name, lang, entries: words.map(({ entry }) => entry) });
    location.hash = hashFor('classes/new', { list, class: schoolClass.id });
  });
  if (words.length === 0) return null;
  return (
    <section class="stack">
      <div class="section-head">
        <h2>{t('Hardest words')}</h2>
        <Button onClick={makeList}>{t('Make them next week’s list')}</Button>
      </div>
      <p class="note">{note}</p>
      <ol class="word-chips">
        {words.map((word) => (
          <li key={word.entry.word}>
            <b dir="auto" lang={lang}>
              {word.entry.word}
            </b>{' '}
            <span class="note">{scoreText(word)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
