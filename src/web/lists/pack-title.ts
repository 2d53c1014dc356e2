import { currentLocale } from '../../i18n/locale.ts';
import { localize } from '../../i18n/messages.ts';
import { localPack } from '../../words/default-pack.ts';
import { PACKS } from '../../words/packs.ts';
import { ALL_PICTURE_PACKS } from '../../words/picture-packs.ts';
import { languageName } from '../ui/language-name.ts';

/** A pack's title, with its language where the title would suggest the interface's. An unknown name stays as it is. */
export function packTitle(name: string): string {
  const pack = [...PACKS, ...ALL_PICTURE_PACKS].find((known) => known.name === name);
  if (!pack) return name;
  const { title, lang } = pack;
  const namesLanguage = name === 'english' || (lang !== 'en' && name === localPack(lang));
  return namesLanguage || currentLocale().startsWith(lang)
    ? localize(title)
    : `${localize(title)} · ${languageName(lang)}`;
}
