// The service worker. Workbox stores the files that all languages share. The scripts of a language are stored
// only once a page has been opened in it, which the page marks by creating that language's cache.
import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { LOCALES, matchLocale } from '../i18n/supported-locales.ts';
import { LANGUAGE_CACHE } from './language/names.ts';

// The page's types and a worker's cannot be loaded together, so this declares the little that is used.
type WorkerEvent = MessageEvent<{ type?: string } | null> & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  readonly __WB_MANIFEST: readonly PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): void;
};

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
const localeOf = (url: string) => LOCALES.find((locale) => url.endsWith(`.${locale}.js`));
const filesOf = (locale: string) =>
  files.flatMap(({ url }) => (localeOf(url) === locale ? new URL(url, scope).href : []));

async function localesInUse(): Promise<string[]> {
  const names = await caches.keys();
  const marked = LOCALES.filter((locale) => names.includes(LANGUAGE_CACHE + locale));
  // A release from before there were languages leaves no mark.
  return marked.length > 0 ? marked : [matchLocale(navigator.languages) ?? 'en'];
}

async function openLanguage(locale: string): Promise<{ cache: Cache; stored: string[] }> {
  const cache = await caches.open(LANGUAGE_CACHE + locale);
  return { cache, stored: (await cache.keys()).map(({ url }) => url) };
}

async function storeLanguages(): Promise<void> {
  for (const locale of await localesInUse()) {
    const { cache, stored } = await openLanguage(locale);
    await cache.addAll(filesOf(locale).filter((url) => !stored.includes(url)));
  }
}

/** Another copy of Parlour on this origin uses the same caches, so only this one's files are deleted. */
async function deleteOldReleases(): Promise<void> {
  for (const locale of await localesInUse()) {
    const { cache, stored } = await openLanguage(locale);
    const current = new Set(filesOf(locale));
    const old = stored.filter((url) => url.startsWith(`${scope}assets/`) && !current.has(url));
    await Promise.all(old.map((url) => cache.delete(url)));
  }
}

precacheAndRoute(files.filter(({ url }) => !localeOf(url)));
cleanupOutdatedCaches();
// The first visit works offline without a reload. A later release waits for update.ts.
clientsClaim();
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && localeOf(url.pathname),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

self.addEventListener('install', (event) => event.waitUntil(storeLanguages()));
self.addEventListener('activate', (event) => event.waitUntil(deleteOldReleases()));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting();
  if (event.data?.type === 'STORE_LANGUAGES')
    event.waitUntil(storeLanguages().then(() => event.ports[0]?.postMessage(true)));
});
