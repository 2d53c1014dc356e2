import { type Result, refuse } from '../../../core/result.ts';
import { msg } from '../../../i18n/messages.ts';
import { programmeToFile, readProgrammeFile } from '../../../play/bingo/programme/file.ts';
import { BAD_LOGO, gamesOf, newId, type Programme } from '../../../play/bingo/programme/programme.ts';
import { programmeName } from '../../../play/bingo/programme/wording.ts';
import { ownMediaIds } from '../../../words/media.ts';
import { exportMedia, importMedia } from '../../media/media-json.ts';
import { download } from '../../ui/download.ts';
import { programmeStore, saveProgramme } from './programme-store.ts';

/** Room for one list's own pictures and sounds, in base 64. */
const MAX_FILE_MB = 200;

export async function exportProgramme(programme: Programme): Promise<void> {
  const media = await exportMedia(ownMediaIds(gamesOf(programme).flatMap(({ words }) => words ?? [])));
  const file = new Blob([programmeToFile(programme, media)], { type: 'application/json' });
  download(`${programmeName(programme)}.programme.json`, file);
}

/** It never replaces a saved programme: one that differs from the saved one is added beside it. */
export async function importProgramme(file: Blob): Promise<Result<Programme>> {
  if (file.size > MAX_FILE_MB * 1e6) {
    return refuse(
      'too-large',
      msg('That file is over {size, number} MB, the most that can be imported.', { size: MAX_FILE_MB }),
    );
  }
  const read = readProgrammeFile(await file.text());
  if (!read.ok) return read;
  const { programme, media } = read.value;
  if (programme.logo && !(await isPicture(programme.logo))) return refuse('bad-programme', BAD_LOGO);
  const imported = await importMedia(media);
  if (!imported.ok) return imported;
  const saved = programmeStore(programme.id).get();
  const isConflict = saved && JSON.stringify(saved) !== JSON.stringify(programme);
  return saveProgramme(isConflict ? { ...programme, id: newId() } : programme);
}

function isPicture(src: string): Promise<boolean> {
  return Object.assign(new Image(), { src })
    .decode()
    .then(
      () => true,
      () => false,
    );
}
