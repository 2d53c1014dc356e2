import * as v from 'valibot';
import { ok, type Result, reasonOf, refuse } from '../../../core/result.ts';
import { isNewer, tooNew } from '../../../core/versions.ts';
import { msg } from '../../../i18n/messages.ts';
import { checkProgramme, PROGRAMME_FORMAT, type Programme } from './programme.ts';

const fileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ parlour: v.literal('programme'), format: v.number() }),
);

/** `media` holds the user's own pictures and sounds, by id. */
export function programmeToFile(programme: Programme, media: Readonly<Record<string, string>>): string {
  return JSON.stringify({ parlour: 'programme', format: PROGRAMME_FORMAT, programme, media });
}

/** The media is not checked here. */
export function readProgrammeFile(text: string): Result<{ programme: Programme; media: unknown }> {
  const file = v.safeParse(fileSchema, text);
  if (!file.success) {
    return refuse(
      'not-a-programme',
      msg('That is not a programme that Parlour exported, or it was cut short.'),
    );
  }
  if (isNewer(file.output, 'format', PROGRAMME_FORMAT))
    return tooNew(msg('That programme was made by a newer Parlour.'));
  const programme = checkProgramme(file.output.programme);
  return programme.ok
    ? ok({ programme: programme.value, media: file.output.media ?? {} })
    : refuse(
        programme.code,
        msg('That programme cannot be used. {problem}', { problem: reasonOf(programme) }),
      );
}
