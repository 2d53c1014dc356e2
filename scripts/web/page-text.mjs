// Puts the build's language and its text into index.html.
import { PAGE_TEXT } from '../../src/web/page-text.ts';
import { translatorFor } from '../i18n/catalogue.mjs';
import { PSEUDO_LOCALE } from '../i18n/pseudo.mjs';

function directionOf(locale) {
  const tag = new Intl.Locale(locale);
  return locale === PSEUDO_LOCALE ? 'rtl' : (tag.getTextInfo?.() ?? tag.textInfo).direction;
}

/** The values of the `{{name}}` placeholders in index.html. */
export function pageTextFor(locale) {
  const translate = translatorFor(locale);
  const texts = Object.entries(PAGE_TEXT).map(([name, { message }]) => [
    name,
    translate({ source: message }).join(''),
  ]);
  return { lang: locale, dir: directionOf(locale), ...Object.fromEntries(texts) };
}

export function fillPageText(values) {
  const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
  return {
    name: 'page-text',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => html.replace(/\{\{(\w+)\}\}/g, (_match, name) => escaped(values[name])),
    },
  };
}
