/** Times, and the room's code, differ from run to run. Only their types are compared. */
const TIMES = new Set(['ms', 'due', 'left', 'now']);

/** A value as it is stored in a fixture. */
export function normalise(value) {
  const text = JSON.stringify(value ?? null, function (key, field) {
    const varies = TIMES.has(key) || (key === 'code' && 'phase' in this);
    return varies ? `any ${typeof field}` : field;
  });
  return JSON.parse(text);
}
