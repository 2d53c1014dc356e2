import type { Catalogue } from './locale.ts';

/** The messages that a server may send. The browser build fills this in (scripts/i18n/plugin.mjs). */
export const SERVER_CATALOGUE: Catalogue = {};
