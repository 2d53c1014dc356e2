import * as v from 'valibot';
import { issueText, singleLine } from '../core/validate.ts';
import { msg } from '../i18n/messages.ts';
import { MAX_NAME_LENGTH } from './name-length.ts';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\u2800/gu;

export const nameSchema = v.pipe(
  singleLine(msg('A name'), MAX_NAME_LENGTH),
  v.transform((text) => text.replace(/\s+/g, ' ')),
  v.check((text) => /[\p{L}\p{N}\p{So}]/u.test(text.replace(INVISIBLE, '')), issueText(msg('Type a name.'))),
  v.check((text) => !/\p{M}{5}/u.test(text), issueText(msg('That name has too many accents on one letter.'))),
);

/** Names that look alike on a screen have the same key. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').replace(/\s/g, '').toLowerCase();
}
