// What the tours type. Both sets have a script that differs from the interface's in some language.
const LATIN = {
  lang: 'en',
  names: ['Maximiliane', 'Ben', 'ليلى'],
  words: { cat: 'It purrs.', horse: 'You can ride it!', butterfly: 'It was a caterpillar.' },
};

const SAMPLES = {
  ar: {
    lang: 'ar',
    names: ['عبد الرحمن', 'Ben', 'ليلى'],
    words: { كلب: 'ينبح.', حصان: 'يمكنك أن تركبه!', فراشة: 'كانت يرقة.' },
  },
  // No ASCII letters, so that any on screen have bypassed the catalogue.
  'en-XB': {
    lang: 'ru',
    names: ['Аня', 'Боря', 'Вера'],
    words: { кот: 'мяукает', лошадь: 'скачет', бабочка: 'порхает' },
  },
};

export function samplesFor(locale) {
  const { lang, names, words } = SAMPLES[locale] ?? LATIN;
  const entries = Object.entries(words);
  const [[word, clue]] = entries;
  const list = entries.map((entry) => entry.join(' - ')).join('\n');
  return { lang, names, word, clue, list, words };
}
