import * as v from 'valibot';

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

/** Chooses which of a backup's stored values to write: those that this device lacks or has only opened. */
export function mergeStored(
  imported: Readonly<Record<string, string>>,
  readLocal: (name: string) => string | null,
): { toWrite: [name: string, text: string][]; conflicts: number } {
  const differing = Object.entries(imported).filter(([name, text]) => readLocal(name) !== text);
  const toWrite = differing.filter(
    ([name]) => readLocal(name) === null || v.is(blankGameSchema, readLocal(name)),
  );
  return { toWrite, conflicts: differing.length - toWrite.length };
}
