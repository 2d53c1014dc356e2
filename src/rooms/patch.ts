type Path = readonly (string | number)[];
type Branch = Readonly<Record<string | number, unknown>>;

/** Values to set in a piece of JSON. A bingo call is `[[['view', 'called', 12], 47]]`. */
export type Patch = readonly (readonly [Path, unknown])[];

const MAX_STEPS_PER_ARRAY = 8;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

/** The patch that turns `before` into `after`. */
export function diff(before: unknown, after: unknown, path: Path = []): Patch {
  if (before === after) return [];
  const whole: Patch = [[path, after]];
  if (!isBranch(before) || !isBranch(after) || Array.isArray(before) !== Array.isArray(after)) return whole;
  if (Object.keys(before).some((key) => !Object.hasOwn(after, key))) return whole;
  const keys = Array.isArray(after) ? [...after.keys()] : Object.keys(after);
  const steps = keys.flatMap((key) => diff(before[key], after[key], [...path, key]));
  return Array.isArray(after) && steps.length > MAX_STEPS_PER_ARRAY ? whole : steps;
}

/** A changed copy, which shares whatever did not change. */
export function applyPatch<T>(value: T, patch: Patch): T {
  return patch.reduce<unknown>((changed, [path, leaf]) => withLeaf(changed, path, leaf), value) as T;
}

function withLeaf(value: unknown, [key, ...rest]: Path, leaf: unknown): unknown {
  if (key === undefined) return leaf;
  const child = withLeaf((value as Branch)[key], rest, leaf);
  if (!Array.isArray(value)) return { ...(value as Branch), [key]: child };
  const items = [...value];
  items[Number(key)] = child;
  return items;
}
