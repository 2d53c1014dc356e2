import { ok, type Result, reasonOf, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { validate } from '../../core/validate.ts';
import { msg } from '../../i18n/messages.ts';
import { nameKey, nameSchema } from '../names.ts';
import { readNames } from './name-list.ts';
import type { Pupil, SchoolClass, Submission } from './school-class.ts';

const MAX_PASTED_NAMES = 1000;
const MAX_PASTE_LENGTH = 100_000;
const NO_PUPIL = refuse('no-pupil', msg('That pupil is no longer in this class.'));

function findBy({ pupils }: SchoolClass, name: string, keyOf: (name: string) => string): Pupil | undefined {
  const key = keyOf(name);
  return pupils.find(
    (pupil) => keyOf(pupil.name) === key || pupil.aliases.some((alias) => keyOf(alias) === key),
  );
}

const APOSTROPHES = /['’‘ʼ]/g;

/** Finds a pupil by name or by another spelling, whatever its case and spaces. Phones type curly apostrophes. */
export function findPupil(schoolClass: SchoolClass, name: string): Pupil | undefined {
  const found = findBy(schoolClass, name, nameKey);
  if (found || name.search(APOSTROPHES) < 0) return found;
  return findBy(schoolClass, name, (other) => nameKey(other).replace(APOSTROPHES, "'"));
}

function withPupil(schoolClass: SchoolClass, old: Pupil | undefined, pupil: Pupil): SchoolClass {
  const { pupils } = schoolClass;
  return { ...schoolClass, pupils: old ? pupils.with(pupils.indexOf(old), pupil) : [...pupils, pupil] };
}

/** A name that the class does not know becomes a new pupil. */
export function withSubmission(
  schoolClass: SchoolClass,
  name: string,
  taskId: string,
  submission: Submission,
): SchoolClass {
  const known = findPupil(schoolClass, name);
  const pupil = known ?? { name, aliases: [], submissions: {} };
  return withPupil(schoolClass, known, {
    ...pupil,
    submissions: { ...pupil.submissions, [taskId]: submission },
  });
}

export function withoutSubmission(pupil: Pupil, taskId: string): Pupil {
  const { [taskId]: _, ...submissions } = pupil.submissions;
  return { ...pupil, submissions };
}

export function deleteSubmission(schoolClass: SchoolClass, name: string, taskId: string): SchoolClass {
  const pupil = findPupil(schoolClass, name);
  return pupil ? withPupil(schoolClass, pupil, withoutSubmission(pupil, taskId)) : schoolClass;
}

/** Names that the class already has are skipped. */
export function addPupils(schoolClass: SchoolClass, text: string): Result<SchoolClass> {
  const names = text.length > MAX_PASTE_LENGTH ? undefined : readNames(text);
  if (!names || names.length > MAX_PASTED_NAMES) {
    return refuse('too-long', msg('Add at most {max, number} names at once.', { max: MAX_PASTED_NAMES }));
  }
  if (names.length === 0) return refuse('no-names', msg('Type a name.'));
  let changed = schoolClass;
  for (const typed of names) {
    const name = validate(nameSchema, typed, 'bad-name');
    if (!name.ok) {
      return refuse(
        'bad-name',
        msg('{name} cannot be added. {cause}', { name: quoted(typed), cause: reasonOf(name) }),
      );
    }
    if (findPupil(changed, name.value)) continue;
    changed = withPupil(changed, undefined, { name: name.value, aliases: [], submissions: {} });
  }
  return ok(changed);
}

function otherSpellings(name: string, spellings: readonly string[]): string[] {
  const byKey = new Map(spellings.map((spelling) => [nameKey(spelling), spelling]));
  byKey.delete(nameKey(name));
  return [...byKey.values()];
}

/** The old name stays as another spelling, because the pupil's device still uses it. */
export function renamePupil(schoolClass: SchoolClass, oldName: string, typed: string): Result<SchoolClass> {
  const pupil = findPupil(schoolClass, oldName);
  const name = validate(nameSchema, typed, 'bad-name');
  if (!pupil) return NO_PUPIL;
  if (!name.ok) return name;
  if ((findPupil(schoolClass, name.value) ?? pupil) !== pupil) {
    return refuse(
      'name-taken',
      msg('{name} is in this class already. If they are one pupil, use Merge.', { name: quoted(name.value) }),
    );
  }
  const aliases = otherSpellings(name.value, [...pupil.aliases, pupil.name]);
  return ok(withPupil(schoolClass, pupil, { ...pupil, name: name.value, aliases }));
}

/** One pupil who joined a room twice has played some words in each seat. The first seat's tries count. */
function combineSeats(one: Submission, other: Submission): Submission {
  const [first, second] = Number(one.seat) < Number(other.seat) ? [one, other] : [other, one];
  const length = Math.max(first.marks.length, second.marks.length);
  const marks = Array.from({ length }, (_, index) => first.marks[index] ?? second.marks[index] ?? null);
  return { ...first, marks };
}

/** Where both did one homework, the earlier result counts, and on the same day `target`'s. */
function combinePupils(target: Pupil, other: Pupil): Pupil {
  const submissions = { ...target.submissions };
  for (const [taskId, submission] of Object.entries(other.submissions)) {
    const known = submissions[taskId];
    if (known && known.seat !== submission.seat) submissions[taskId] = combineSeats(known, submission);
    else if (!known || submission.date < known.date) submissions[taskId] = submission;
  }
  const aliases = otherSpellings(target.name, [...target.aliases, other.name, ...other.aliases]);
  return { name: target.name, aliases, submissions };
}

export function mergePupils(
  schoolClass: SchoolClass,
  targetName: string,
  otherName: string,
): Result<SchoolClass> {
  const [target, other] = [findPupil(schoolClass, targetName), findPupil(schoolClass, otherName)];
  if (!target || !other || target === other) return NO_PUPIL;
  return ok(withPupil(deletePupil(schoolClass, other.name), target, combinePupils(target, other)));
}

export function deletePupil(schoolClass: SchoolClass, name: string): SchoolClass {
  const pupil = findPupil(schoolClass, name);
  return { ...schoolClass, pupils: schoolClass.pupils.filter((other) => other !== pupil) };
}

/** Adds a pupil from another copy of the class. */
export function absorbPupil(schoolClass: SchoolClass, pupil: Pupil): SchoolClass {
  const known = [pupil.name, ...pupil.aliases].map((name) => findPupil(schoolClass, name)).find(Boolean);
  // One spelling must not lead to two pupils.
  const aliases = pupil.aliases.filter((alias) => (findPupil(schoolClass, alias) ?? known) === known);
  return withPupil(schoolClass, known, known ? combinePupils(known, { ...pupil, aliases }) : pupil);
}
