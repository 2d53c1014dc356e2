import { createStore } from './ui/subscriptions.ts';

/** What follows the `#`, which no server sees: `#/page/rest?query`. */
export interface Address {
  readonly page: string;
  readonly rest: string;
  readonly query: URLSearchParams;
}

export interface PageProps {
  readonly address: Address;
}

function readAddress(): Address {
  const [, page = '', rest = '', query] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { page, rest, query: new URLSearchParams(query) };
}

const firstAddress = readAddress();
export const address = createStore(firstAddress);
addEventListener('hashchange', () => address.set(readAddress()));

/** True where the visitor came straight here, by a link or a reload. */
export function isFirstPage(here: Address): boolean {
  return here === firstAddress;
}

export function hashFor(path: string, query: Record<string, string> = {}): string {
  const search = String(new URLSearchParams(query));
  return `#/${path}${search && `?${search}`}`;
}

/** The whole address of a place in the app, to give to someone else. */
export function linkFor(hash: string): string {
  return new URL(hash, location.href).href;
}

export function isOnlyOnThisComputer(link: string): boolean {
  return /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(new URL(link).hostname);
}
