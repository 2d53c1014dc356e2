// Words that were the default of one interface language become the default of the next. Other words stay.

import type { GameId } from '../../games/catalogue.ts';
import { currentLocale } from '../../i18n/locale.ts';
import { localPack } from '../../words/default-pack.ts';
import type { GameSettings } from '../boards/game-ui.ts';

/** Records that the settings were chosen in the interface's present language. */
export function withLocale<Id extends GameId>({
  locale: _,
  ...settings
}: GameSettings<Id>): GameSettings<Id> {
  const locale = currentLocale();
  return locale === 'en' ? settings : { ...settings, locale };
}

/** The settings for the player's next game: the same object, unless the language has changed their pack. */
export function followLocale<Id extends GameId>(settings: GameSettings<Id>): GameSettings<Id> {
  const { words, locale = 'en' } = settings;
  const [before, pack] = [localPack(locale), localPack()];
  return before !== pack && words && 'pack' in words && words.pack === before
    ? withLocale({ ...settings, words: { ...words, pack } })
    : settings;
}
