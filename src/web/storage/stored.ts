import * as v from 'valibot';
import { type Outcome, ok, type Result, refuse } from '../../core/result.ts';
import { isNewer } from '../../core/versions.ts';
import { notify } from '../ui/notices.tsx';
import type { ReadableStore } from '../ui/subscriptions.ts';
import { PREFIX, readText, removeText, writeText } from './browser-store.ts';

export const SET_ASIDE = 'set-aside.';

export interface StoredShape<T> {
  readonly name: string;
  /** What messages call it, as a sentence's subject. */
  readonly title: string;
  /** The version of its format. The schema must read every version up to this one. */
  readonly format: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** What the schema cannot check. A refusal with the code `too-new` is not taken for damage. */
  readonly check?: (value: T) => Outcome;
  readonly fallback: T;
}

/** A value that outlives the page. Listeners also hear of changes made in other tabs. */
export interface Stored<T> extends ReadableStore<T> {
  set(value: T): void;
  /** Changes what is stored at this moment, so that another tab's change is not lost. */
  update(change: (value: T) => T): void;
  /** Has the listeners look again, after a change that they did not hear of. */
  refresh(): void;
}

function parse<T>({ title, format, schema, check }: StoredShape<T>, text: string): Result<T> {
  const damaged = (cause: string) => refuse('damaged', `${title} is damaged: ${cause}.`);
  let wrapper: unknown;
  try {
    wrapper = JSON.parse(text);
  } catch {
    return damaged('it is cut short or garbled');
  }
  if (isNewer(wrapper, 'format', format)) return refuse('too-new', '');
  const parsed = v.safeParse(v.object({ format: v.number(), data: schema }), wrapper);
  if (!parsed.success) return damaged('part of it is missing or wrong');
  const value = parsed.output.data as T;
  const checked = check?.(value);
  return checked?.ok === false ? checked : ok(value);
}

export function stored<T>(shape: StoredShape<T>): Stored<T> {
  const listeners = new Set<() => void>();
  let name = shape.name;
  let text: string | null = null;
  let value = shape.fallback;
  let mayWrite = true;

  function setAside(unreadable: string, code: string, message: string): void {
    if (code === 'too-new') {
      // It stays where the newer release will look for it, and this release works beside it.
      name = `${name}.older`;
      notify(`${shape.title} comes from a newer Parlour. It is kept as it is: update Parlour to open it.`);
      return;
    }
    mayWrite = writeText(`${SET_ASIDE}${name}.${Date.now()}`, unreadable);
    if (mayWrite) removeText(name);
    notify(`${message} It has been set aside, and nothing else was touched.`);
  }

  function get(): T {
    const latest = mayWrite ? readText(name) : text;
    if (latest === text) return value;
    const parsed = latest === null ? ok(shape.fallback) : parse(shape, latest);
    if (!parsed.ok) {
      setAside(latest ?? '', parsed.code, parsed.message);
      return get();
    }
    text = latest;
    value = parsed.value;
    return value;
  }

  function set(next: T): void {
    // Whatever is there now is looked at first, so that nothing unreadable is overwritten.
    get();
    value = next;
    const written = JSON.stringify({ format: shape.format, data: next });
    if (mayWrite && writeText(name, written)) text = written;
    refresh();
  }

  function refresh(): void {
    for (const listener of [...listeners]) listener();
  }

  function subscribe(listener: () => void): () => void {
    const fromOtherTab = ({ key }: StorageEvent) => key === PREFIX + name && listener();
    listeners.add(listener);
    addEventListener('storage', fromOtherTab);
    // A page that the Back button brings back has heard nothing while it was away.
    addEventListener('pageshow', listener);
    return () => {
      listeners.delete(listener);
      removeEventListener('storage', fromOtherTab);
      removeEventListener('pageshow', listener);
    };
  }

  return { get, set, update: (change) => set(change(get())), refresh, subscribe };
}
