import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { readCatalogue, translatedLocales } from '../../scripts/i18n/catalogue.mjs';
import { openArabicFace } from '../../src/print/arabic.ts';
import { openFace } from '../../src/print/face.ts';
import { wrapText } from '../../src/print/fit.ts';
import { paperOfRegion } from '../../src/print/paper.ts';
import { reportPages } from '../../src/print/report.ts';
import { defaultPaper } from '../../src/terminal/cards/default-paper.ts';

const fontFile = (path) => readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${path}`));
const face = openFace(
  fontFile('noto-sans/600SemiBold/NotoSans_600SemiBold.ttf'),
  openArabicFace(fontFile('noto-sans-arabic/600SemiBold/NotoSansArabic_600SemiBold.ttf')),
);
const PRINTED = /^src\/(print|games\/bingo|play\/bingo)\/|programme\/reports/;
const printed = new Set(
  readCatalogue('en').items.flatMap(({ msgid, references }) =>
    references.some((file) => PRINTED.test(file)) ? msgid : [],
  ),
);

it.each(translatedLocales())('has a glyph for all that is printed in %s', (locale) => {
  const texts = readCatalogue(locale).items.flatMap(({ msgid, msgstr }) =>
    printed.has(msgid) ? msgstr : [],
  );
  expect(texts.length).toBeGreaterThan(0);
  expect(texts.filter((text) => !face.has(text))).toEqual([]);
});

it('widens a narrow column of a report, so that its heading stays whole', () => {
  const section = { columns: ['Preis', 'Ziehungsnummer'], widths: [20, 1], rows: [['a', 'b']] };
  const marks = reportPages({ title: 'T', sections: [section] }, 'a4', face.measure).draw(0);
  expect(marks.map(({ lines }) => lines)).toContainEqual(['Ziehungsnummer']);
});

it('never breaks a line at a no-break space', () => {
  const text = 'cartes 1\u202F000\u00A0:';
  expect(wrapText(text, face.measure('cartes 1 0'), 1, face.measure)).toEqual(text.split(' '));
});

it('takes the paper from the region', () => {
  const letter = ['en-US', 'es-MX', 'fr_CA.UTF-8', 'zh-Hant-US', 'es-ve'];
  const a4 = ['en', 'en-GB', 'es-419', 'pt-BR', 'ca', 'ca-ES', 'ar-EG-u-ca-islamic', 'C.UTF-8', ''];
  expect([...letter, ...a4].filter((locale) => paperOfRegion(locale) === 'letter')).toEqual(letter);
});

it("takes the command's paper from the region in --locale, and then from the system's", () => {
  const american = { LANG: 'en_US.UTF-8' };
  expect(defaultPaper('es-MX', {})).toBe('letter');
  expect(defaultPaper('es', american)).toBe('letter');
  expect(defaultPaper('es-ES', american)).toBe('a4');
  expect(defaultPaper('en', { ...american, LC_PAPER: 'de_DE.UTF-8' })).toBe('a4');
  expect(defaultPaper('en', { LANG: 'C' })).toBe('a4');
});
