import * as v from 'valibot';
import { createNotifier } from '../../core/notifier.ts';
import type { Outcome } from '../../core/result.ts';
import { isNewer } from '../../core/versions.ts';
import { type Message, t } from '../../i18n/messages.ts';
import { notify } from '../ui/notices.tsx';
import type { ReadableStore } from '../ui/subscriptions.ts';
import { readText, removeText, writeText } from './browser-store.ts';
import { PREFIX } from './prefix.ts';

export const SET_ASIDE = 'set-aside.';

export interface StoredShape<T> {
  readonly name: string;
  /** A label for it, such as "Saved game". Notices quote it. */
  readonly title: Message;
  /** The version of its format. The schema must read every version up to this one. */
  readonly format: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** What the schema cannot check. A refusal with the code `too-new` is not taken for damage. */
  readonly check?: (value: T) => Outcome;
  readonly fallback: T;
}

/** A value that outlives the page. Listeners are also told of changes made in other tabs. */
export interface Stored<T> extends ReadableStore<T> {
  set(value: T): void;
  /** Changes what is stored at this moment, so that another tab's change is not lost. */
  update(change: (value: T) => T): void;
  /** Calls the listeners, after a change that they were not told of. */
  refresh(): void;
}

function parse<T>({ format, schema, check }: StoredShape<T>, text: string): { value: T } | { code: string } {
  try {
    const wrapper: unknown = JSON.parse(text);
    if (isNewer(wrapper, 'format', format)) return { code: 'too-new' };
    const parsed = v.safeParse(v.object({ format: v.number(), data: schema }), wrapper);
    if (!parsed.success) return { code: 'damaged' };
    const value = parsed.output.data as T;
    const checked = check?.(value);
    return checked?.ok === false ? checked : { value };
  } catch {
    return { code: 'damaged' };
  }
}

export function stored<T>(shape: StoredShape<T>): Stored<T> {
  const { subscribe: subscribeHere, notify: refresh } = createNotifier();
  const { title } = shape;
  let name = shape.name;
  let text: string | null = null;
  let value = shape.fallback;
  let mayWrite = true;

  function setAside(unreadable: string, code: string): void {
    if (code === 'too-new') {
      // It stays where the newer release will look for it, and this release works beside it.
      name = `${name}.older`;
      notify(
        t('“{title}” comes from a newer Parlour. It is kept as it is: update Parlour to open it.', { title }),
        { lasting: true },
      );
      return;
    }
    mayWrite = writeText(`${SET_ASIDE}${name}.${Date.now()}`, unreadable);
    if (mayWrite) removeText(name);
    notify(t('“{title}” is damaged. It has been set aside, and nothing else was touched.', { title }), {
      lasting: true,
    });
  }

  function get(): T {
    const latest = mayWrite ? readText(name) : text;
    if (latest === text) return value;
    const parsed = latest === null ? { value: shape.fallback } : parse(shape, latest);
    if ('code' in parsed) {
      setAside(latest ?? '', parsed.code);
      return get();
    }
    text = latest;
    value = parsed.value;
    return value;
  }

  function set(next: T): void {
    // Reading first sets an unreadable value aside, so that it is not overwritten.
    get();
    value = next;
    const written = JSON.stringify({ format: shape.format, data: next });
    if (mayWrite && writeText(name, written)) text = written;
    refresh();
  }

  function subscribe(listener: () => void): () => void {
    const fromOtherTab = ({ key }: StorageEvent) => key === PREFIX + name && listener();
    const unsubscribe = subscribeHere(listener);
    addEventListener('storage', fromOtherTab);
    // A page restored by the Back button got no storage events while it was away.
    addEventListener('pageshow', listener);
    return () => {
      unsubscribe();
      removeEventListener('storage', fromOtherTab);
      removeEventListener('pageshow', listener);
    };
  }

  return { get, set, update: (change) => set(change(get())), refresh, subscribe };
}
