import type { Entry } from './entry.ts';
import { entriesOf } from './pack-file.ts';
import starter from './packs/starter.json';

/** The default pack, for callers that cannot wait for `loadPack`. */
export const STARTER_WORDS: readonly Entry[] = entriesOf(starter);
