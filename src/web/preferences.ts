import * as v from 'valibot';
import { msg } from '../i18n/messages.ts';
import { stored } from './storage/stored.ts';

const schema = v.object({
  theme: v.optional(v.picklist(['device', 'light', 'dark']), 'device'),
  sounds: v.optional(v.boolean(), false),
  picture: v.optional(v.picklist(['gallows', 'gentle']), 'gallows'),
  clue: v.optional(v.picklist(['always', 'request', 'never']), 'always'),
  listen: v.optional(v.boolean()),
  earlyReader: v.optional(v.boolean()),
  hardMode: v.optional(v.boolean()),
});

/** How things look and sound on this device. `hardMode` chooses which saved game of Bulls and Cows opens. */
export type Preferences = v.InferOutput<typeof schema>;

export const preferences = stored({
  name: 'preferences',
  title: msg('Look and sound'),
  format: 1,
  schema,
  fallback: v.getDefaults(schema),
});

export function prefer(change: Partial<Preferences>): void {
  preferences.update((current) => ({ ...current, ...change }));
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = preferences.get().theme;
}
