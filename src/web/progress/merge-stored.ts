import * as v from 'valibot';
import type { StoredList } from '../storage/stored-list.ts';

const nothing = v.optional(v.strictTuple([]));

/** A saved game, of any format, that was only opened: no move was made, and no earlier word was played. */
const blankGameSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    data: v.object({
      record: v.object({
        moves: v.strictTuple([]),
        meta: v.optional(v.object({ round: v.optional(v.literal(0)) })),
      }),
      run: v.nullish(v.object({ attempts: nothing })),
    }),
  }),
);

/** `text` is what to write, if anything. In a conflict, this device keeps its own version. */
interface Merged {
  readonly text: string | undefined;
  readonly isConflict: boolean;
}

const CONFLICT: Merged = { text: undefined, isConflict: true };

/** Chooses what to write from a backup: values that this device lacks or has only opened, and new items of `lists`. */
export function mergeStored(
  imported: Readonly<Record<string, string>>,
  readLocal: (name: string) => string | null,
  lists: readonly StoredList<unknown>[] = [],
): { toWrite: [name: string, text: string][]; conflicts: number } {
  const merged = Object.entries(imported).flatMap(([name, text]) => {
    const local = readLocal(name);
    if (local === text) return [];
    if (local === null || v.is(blankGameSchema, local)) return { name, text, isConflict: false };
    const list = lists.find((each) => each.name === name);
    return { name, ...(list ? mergeList(list, local, text) : CONFLICT) };
  });
  return {
    toWrite: merged.flatMap(({ name, text }) => (text === undefined ? [] : [[name, text]])),
    conflicts: merged.filter(({ isConflict }) => isConflict).length,
  };
}

/** A list that is damaged or from a newer release, on either side, is not merged. */
function mergeList<T>({ format, schema, isSame }: StoredList<T>, local: string, imported: string): Merged {
  const textSchema = v.pipe(
    v.string(),
    v.parseJson(),
    v.object({ format: v.pipe(v.number(), v.maxValue(format)), data: schema }),
  );
  const [ours, theirs] = [v.safeParse(textSchema, local), v.safeParse(textSchema, imported)];
  if (!ours.success || !theirs.success) return CONFLICT;
  const own = ours.output.data;
  const ownTexts = new Set(own.map((item) => JSON.stringify(item)));
  const differing = theirs.output.data.filter((item) => !ownTexts.has(JSON.stringify(item)));
  const added = differing.filter((item) => !own.some((other) => isSame(other, item)));
  return {
    text: added.length > 0 ? JSON.stringify({ format, data: [...own, ...added] }) : undefined,
    isConflict: added.length < differing.length,
  };
}
