// Puts text into index.html. What must show without any script is there in every language.
import { isRightToLeft } from '../../src/i18n/direction.ts';
import { LOCALES } from '../../src/i18n/supported-locales.ts';
import { PAGE_TEXT } from '../../src/web/page-text.ts';
import { translatorFor } from '../i18n/catalogue.mjs';
import { PSEUDO_LOCALE } from '../i18n/pseudo.mjs';

const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
const languageAttributes = (locale) =>
  `lang="${locale}" dir="${isRightToLeft(locale) || locale === PSEUDO_LOCALE ? 'rtl' : 'ltr'}"`;

function inEveryLanguage({ message }) {
  const textIn = (locale) => escaped(translatorFor(locale)({ source: message }).join(''));
  return LOCALES.map((locale) => `<p ${languageAttributes(locale)}>${textIn(locale)}</p>`).join('');
}

export function fillPageText({ englishAs }) {
  const values = {
    description: () => escaped(PAGE_TEXT.description.message),
    noScript: () => inEveryLanguage(PAGE_TEXT.noScript),
    tooOld: () => inEveryLanguage(PAGE_TEXT.tooOld),
  };
  return {
    name: 'page-text',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html
          .replace('lang="en" dir="ltr"', languageAttributes(englishAs))
          .replace(/\{\{(\w+)\}\}/g, (_match, name) => values[name]()),
    },
  };
}
