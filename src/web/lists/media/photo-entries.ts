import { type Result, reasonOf, refuse } from '../../../core/result.ts';
import { quoted } from '../../../core/text.ts';
import { validate } from '../../../core/validate.ts';
import { currentLocale } from '../../../i18n/locale.ts';
import { type Message, msg } from '../../../i18n/messages.ts';
import type { Entry } from '../../../words/entry.ts';
import { entrySchema } from '../../../words/entry-schema.ts';
import { MAX_LIST_MEDIA_FILES } from '../../../words/media-limits.ts';
import { isSystemFile, wordOfFileName } from '../../../words/photo.ts';

interface PhotoEntries {
  readonly entries: Entry[];
  /** Why files were left out. */
  readonly problems: Message[];
}

const REPEATED = refuse('repeat', msg('Another file has the same name.'));

/** Makes an entry of each photo, with the file's name as its word. `save` gives a photo's id. */
export async function entriesFromPhotos(
  files: readonly File[],
  save: (file: File) => Promise<Result<string>>,
  onProgress: (done: number, total: number) => void,
): Promise<PhotoEntries> {
  const { compare } = new Intl.Collator(currentLocale(), { numeric: true });
  const photos = files.filter(({ name }) => !isSystemFile(name)).sort((a, b) => compare(a.name, b.name));
  if (photos.length === 0) return { entries: [], problems: [msg('That folder has no photos.')] };
  if (photos.length > MAX_LIST_MEDIA_FILES) {
    const problem = msg('That is too many files. Choose at most {max, number} photos for one list.', {
      max: MAX_LIST_MEDIA_FILES,
    });
    return { entries: [], problems: [problem] };
  }
  const entries = new Map<string, Entry>();
  const problems: Message[] = [];
  for (const [done, file] of photos.entries()) {
    onProgress(done, photos.length);
    const word = wordOfFileName(file.name);
    const entry = entries.has(word.toLowerCase()) ? REPEATED : validate(entrySchema, { word }, 'bad-entry');
    const picture = entry.ok ? await save(file) : entry;
    if (picture.ok) {
      entries.set(word.toLowerCase(), { word, picture: picture.value });
    } else if (picture.code === 'not-saved') {
      const count = photos.length - done;
      problems.unshift(
        msg(
          'This browser’s storage is full or blocked, so {count, plural, one {# photo was} other {# photos were}} not added. What you saved before is safe.',
          { count },
        ),
      );
      break;
    } else {
      problems.push(
        msg('{file} was left out. {cause}', { file: quoted(file.name), cause: reasonOf(picture) }),
      );
    }
  }
  return { entries: [...entries.values()], problems };
}
