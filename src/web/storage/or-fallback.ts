/** Gives `fallback` if `action` fails. A blocked IndexedDB may throw at once, or reject later. */
export async function orFallback<T>(action: () => Promise<T>, fallback: T): Promise<T> {
  try {
    return await action();
  } catch {
    return fallback;
  }
}
