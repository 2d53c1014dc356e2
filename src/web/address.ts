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
export function isFirstPage(place: Address): boolean {
  return place === firstAddress;
}

export function hashFor(path: string, query: Record<string, string> = {}): string {
  const search = String(new URLSearchParams(query));
  return `#/${path}${search && `?${search}`}`;
}

/** True in the build that is one HTML file, opened from disk. */
export const IS_SINGLE_FILE = import.meta.env.MODE === 'single-file';
const PUBLIC_URL: string | undefined = import.meta.env.VITE_PUBLIC_URL;

/** False for a file on disk with no public address. Offer a code or a file instead. */
export const CAN_SHARE_LINKS = !IS_SINGLE_FILE || !!PUBLIC_URL;

/** The whole address of a place in the app, to give to someone else if `CAN_SHARE_LINKS`. */
export function linkFor(hash: string): string {
  return new URL(hash, (IS_SINGLE_FILE && PUBLIC_URL) || location.href).href;
}

export function isOnlyOnThisComputer(link: string): boolean {
  return /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(new URL(link).hostname);
}
