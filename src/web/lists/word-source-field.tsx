import { currentLocale } from '../../i18n/locale.ts';
import { localize, type Message, msg, t } from '../../i18n/messages.ts';
import { isPicturePack, LEVELS, type Level, packsFor } from '../../words/packs.ts';
import {
  ALL_PICTURE_PACKS,
  PICTURE_PACK_LANGUAGES,
  picturePackIn,
  picturePacksFor,
} from '../../words/picture-packs.ts';
import { Labelled, Select } from '../ui/fields.tsx';
import { languageName } from '../ui/language-name.ts';
import { useLoaded } from '../ui/loaded.tsx';
import { listSummaries } from './list-store.ts';
import { packTitle } from './pack-title.ts';
import type { WordSource } from './word-source.ts';

export const LEVEL_NAMES: Readonly<Record<Level, Message>> = {
  easy: msg('Easy'),
  medium: msg('Medium'),
  hard: msg('Hard'),
};

export function levelOptions(): (readonly [Level | undefined, string])[] {
  return [
    [undefined, t('Any', {}, 'level')],
    ...LEVELS.map((level) => [level, localize(LEVEL_NAMES[level])] as const),
  ];
}

function pictureLanguage(pack: string | undefined): string {
  return ALL_PICTURE_PACKS.find(({ name }) => name === pack)?.lang ?? currentLocale();
}

/** Chooses the same picture pack in another language, so that menus need list each theme only once. */
export function PictureLanguageField({ pack, onChange }: { pack: string; onChange: (pack: string) => void }) {
  return (
    <Select
      label={t('Language of the words')}
      value={pictureLanguage(pack)}
      options={PICTURE_PACK_LANGUAGES.map((lang) => [lang, languageName(lang)] as const)}
      onChange={(lang) => onChange(picturePackIn(pack, lang))}
    />
  );
}

interface WordSourceFieldProps {
  readonly value: WordSource;
  readonly onChange: (source: WordSource) => void;
}

/** Chooses among the user's lists and the built-in packs. */
export function WordSourceField({ value, onChange }: WordSourceFieldProps) {
  const lists = useLoaded(listSummaries).value?.lists;
  const chosen = 'pack' in value ? `pack:${value.pack}` : `list:${value.list}`;
  const pack = 'pack' in value ? value.pack : undefined;
  const isGone = 'list' in value && !lists?.some(({ id }) => id === value.list);

  function choose(text: string) {
    const name = text.slice(text.indexOf(':') + 1);
    onChange(
      text.startsWith('list:')
        ? { list: name }
        : { ...('pack' in value && !isPicturePack(name) && value), pack: name },
    );
  }

  const option = (id: string, label: string) => (
    <option key={id} value={id} selected={id === chosen}>
      {label}
    </option>
  );
  return (
    <div>
      <div class="fields">
        <Labelled label={t('Words')}>
          {(control) => (
            <select {...control} onChange={(event) => choose(event.currentTarget.value)}>
              {isGone && option(chosen, lists ? t('A list that is no longer here') : '…')}
              {!!lists?.length && (
                <optgroup label={t('My word lists')}>
                  {lists.map(({ id, name, size }) =>
                    option(
                      `list:${id}`,
                      t('{name} ({count, plural, one {# word} other {# words}})', { name, count: size }),
                    ),
                  )}
                </optgroup>
              )}
              <optgroup label={t('Picture packs')}>
                {picturePacksFor(pictureLanguage(pack)).map(({ name, title }) =>
                  option(`pack:${name}`, localize(title)),
                )}
              </optgroup>
              <optgroup label={t('Built-in packs')}>
                {packsFor(currentLocale()).map(({ name }) => option(`pack:${name}`, packTitle(name)))}
              </optgroup>
            </select>
          )}
        </Labelled>
        {pack && isPicturePack(pack) && (
          <PictureLanguageField pack={pack} onChange={(name) => onChange({ pack: name })} />
        )}
        {'pack' in value && !isPicturePack(value.pack) && (
          <Select
            label={t('Level')}
            value={value.level}
            options={levelOptions()}
            onChange={(level) => onChange({ pack: value.pack, level })}
          />
        )}
      </div>
      <a class="button quiet" href="#/lists">
        <u>{t('Add your own words')}</u>
      </a>
    </div>
  );
}
