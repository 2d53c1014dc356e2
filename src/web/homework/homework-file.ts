// Homework as a file, for where a link would not work, or cannot carry the teacher's own pictures and voice.
import * as v from 'valibot';
import { type Result, refuse } from '../../core/result.ts';
import { isNewer, tooNew } from '../../core/versions.ts';
import { msg } from '../../i18n/messages.ts';
import type { Assignment } from '../../play/homework/assignment.ts';
import { decodeAssignment } from '../../play/homework/assignment-code.ts';
import { ownMediaIds } from '../../words/media.ts';
import { IS_SINGLE_FILE } from '../address.ts';
import { homeworkHash } from './links.ts';

const FILE_FORMAT = 1;
const MAX_FILE_MB = 300;
const DATA_ID = 'homework-data';
const START_ID = 'homework-start';
const NOT_HOMEWORK = refuse('not-homework', msg('That is not a homework file, or it was cut short.'));

const signatureSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ parlour: v.literal('homework') }));
const fileSchema = v.object({
  format: v.literal(FILE_FORMAT),
  code: v.string(),
  media: v.optional(v.unknown()),
});

/** The one-file app with the homework in it, so that the pupil needs nothing else. */
function pageWith(json: string, code: string): string {
  const root = document.documentElement.cloneNode(true) as HTMLElement;
  root.querySelector('#app')?.replaceChildren();
  root.removeAttribute('data-theme');
  for (const id of [DATA_ID, START_ID]) root.querySelector(`#${id}`)?.remove();
  // Neither text can hold a "<": they are made of ids and base 64.
  const start = `location.hash||history.replaceState(null,"",${JSON.stringify(homeworkHash(code))})`;
  const scripts = `<script id="${START_ID}">${start}</script><script type="application/json" id="${DATA_ID}">${json}</script>`;
  root.querySelector('body')?.insertAdjacentHTML('beforeend', scripts);
  const licences = [...document.childNodes].filter((node) => node instanceof Comment);
  // i18n-ignore: HTML
  return `<!doctype html>${root.outerHTML}${licences.map(({ data }) => `<!--${data}-->`).join('')}`;
}

export async function makeHomeworkFile({ title, entries }: Assignment, code: string): Promise<File> {
  const ids = ownMediaIds(entries);
  const media = ids.length > 0 ? await (await import('../media/media-json.ts')).exportMedia(ids) : undefined;
  const json = JSON.stringify({ parlour: 'homework', format: FILE_FORMAT, code, media });
  return IS_SINGLE_FILE
    ? new File([pageWith(json, code)], `${title}.html`, { type: 'text/html' })
    : new File([json], `${title}.homework.json`, { type: 'application/json' });
}

/** Stores the file's pictures and recordings on this device. */
async function readJson(text: string): Promise<Result<Assignment>> {
  const json = v.safeParse(signatureSchema, text);
  if (!json.success) return NOT_HOMEWORK;
  if (isNewer(json.output, 'format', FILE_FORMAT))
    return tooNew(msg('That file was made by a newer Parlour.'));
  const file = v.safeParse(fileSchema, json.output);
  if (!file.success) return NOT_HOMEWORK;
  const assignment = decodeAssignment(file.output.code);
  if (!assignment.ok || !file.output.media) return assignment;
  const imported = await (await import('../media/media-json.ts')).importMedia(file.output.media);
  return imported.ok ? assignment : imported;
}

/** Takes either kind of file. A page is only searched as text, and is never run. */
export async function readHomeworkFile(file: Blob): Promise<Result<Assignment>> {
  if (file.size > MAX_FILE_MB * 1e6) {
    return refuse(
      'too-large',
      msg('That file is over {size, number} MB, the most that can be imported.', { size: MAX_FILE_MB }),
    );
  }
  const text = await file.text();
  const opening = `id="${DATA_ID}">`;
  const start = text.lastIndexOf(opening);
  return readJson(start < 0 ? text : text.slice(start + opening.length, text.indexOf('<', start)));
}

/** The homework that this page was saved with, if it has any. */
export async function readEmbeddedHomework(): Promise<Result<Assignment> | undefined> {
  const text = document.getElementById(DATA_ID)?.textContent;
  return text ? readJson(text) : undefined;
}
