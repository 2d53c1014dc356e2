// localStorage, which throws when it is full or blocked. Each write replaces one whole value or fails.
import { t } from '../../i18n/messages.ts';
import { notify } from '../ui/notices.tsx';
import { PREFIX } from './prefix.ts';

let warned = false;

export function readText(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function writeText(name: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    if (!warned)
      notify(t("This browser's storage is full or blocked. You can play on, but it is not being saved."), {
        lasting: true,
      });
    warned = true;
    return false;
  }
}

export function removeText(name: string): void {
  if (readText(name) !== null) localStorage.removeItem(PREFIX + name);
}

export function storedNames(startingWith = ''): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + startingWith))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
