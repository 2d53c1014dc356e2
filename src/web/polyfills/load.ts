/** Fetches nothing in a browser that has the newest of the built-ins, which is `toSorted`. */
export async function loadBuiltIns(): Promise<void> {
  if (!Array.prototype.toSorted) await import('./built-ins.ts');
}
