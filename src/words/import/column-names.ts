// i18n-ignore-file: these are names to recognise in users' files

export type ColumnRole = 'word' | 'clue' | 'language' | 'other';

// In lower case and without accents. An answer is the word to guess, and its question is the clue.
// Legacy reading depends on this table, so new names go in the tables below it.
const COLUMN_NAMES: Readonly<Record<ColumnRole, string>> = {
  word: `word words term terms vocabulary vocab spelling spellings phrase phrases answer answers front headword
    palabra palabras termino terminos vocabulario respuesta mot mots terme termes vocabulaire reponse
    wort worter begriff begriffe vokabel vokabeln wortschatz antwort losung vorderseite
    parola parole termine palavra palavras woord woorden ord słowo slovo kelime sozcuk слово слова λεξη`,
  clue: `clue clues hint hints definition definitions meaning meanings translation translations description
    question questions back pista pistas definicion definiciones significado traduccion descripcion pregunta
    indice indices sens signification traduction hinweis hinweise tipp bedeutung ubersetzung erklarung
    beschreibung frage ruckseite indizio definizione significato traduzione dica definicao traducao
    betekenis vertaling ledtrad definicja ipucu anlam подсказка перевод значение определение ορισμος`,
  language: `english spanish french german italian portuguese dutch swedish polish turkish greek russian latin
    welsh irish ingles espanol frances aleman anglais espagnol francais allemand englisch spanisch
    franzosisch deutsch latein italiano portugues nederlands svenska polski turkce русскии ελληνικα`,
  other: `id no nr n num number numero nummer index rank category categoria categorie kategorie topic theme
    tema thema tag tags level nivel niveau difficulty week semana semaine woche unit lesson date fecha datum
    note notes notas example ejemplo exemple beispiel type class gender article artikel pos picture image`,
};

/** Names that release 0.1 did not know. Arabic ones may also start with the article. */
const LATER_NAMES: Readonly<Record<ColumnRole, string>> = {
  word: `termo termos resposta respostas respuestas reponses antworten
    كلمة كلمات مفردة مفردات مصطلح مصطلحات إجابة جواب`,
  clue: `dicas definicoes descricao pergunta perguntas preguntas devinette tipps fragen umschreibung
    تلميح تلميحات دليل معنى تعريف ترجمة وصف شرح سؤال لغز`,
  language: `arabic arabe arabisch portugais portugiesisch espanhol alemao
    عربية عربي إنجليزية إنجليزي فرنسية إسبانية ألمانية برتغالية`,
  other: 'رقم فئة موضوع مستوى أسبوع وحدة درس تاريخ ملاحظات مثال صورة',
};

function rolesIn(names: Readonly<Record<ColumnRole, string>>) {
  return (['word', 'clue', 'language', 'other'] as const).flatMap((role) =>
    names[role].split(/\s+/).map((name) => [name, role] as const),
  );
}

const MAX_NAME_LENGTH = 200;
const LEGACY_ROLES = new Map(rolesIn(COLUMN_NAMES));
const ROLES = new Map([
  ...LEGACY_ROLES,
  ...rolesIn(LATER_NAMES).flatMap(([name, role]) =>
    (/^[a-z]/.test(name) ? [name] : [name, `ال${name}`]).map((form) => [plainName(form), role] as const),
  ),
]);

/** A column with one of these in its name holds data about an entry. */
const DATA_NAMES = new Set(
  `id uid guid uuid isrc url uri link links address email path file filename audio sound mp3 photo img images
  duration timestamp count frequency freq score points popularity genre genres album playlist ipa phonetic
  pronunciation created updated added status`.split(/\s+/),
);

/** Names that mark a row as a header, but do not say which column has the words. */
const GENERAL_NAMES = new Set(
  `name names title titles item items entry country countries capital capitals city continent state region animal
  animals sound colour color element symbol author artist artists song songs track film movie year event person
  source target original text sentence examples gloss lemma expression prompt solution key value label subject
  group section chapter language synonym synonyms antonym opposite singular plural noun verb adjective infinitive
  past present tense participle form part of speech variant variante kanji kana hiragana katakana romaji pinyin
  hanzi character reading script transliteration romanization simplified traditional side column col field
  nombre nom titulo titre titel titolo nome pais pays land paese hauptstadt capitale artista artiste interpret
  cancion chanson lied tier farbe spalte columna colonne`.split(/\s+/),
);

/** A heading as it is compared: without case, accents or punctuation. */
export function plainName(text: string): string {
  return text
    .slice(0, MAX_NAME_LENGTH)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Knows "Word", "Mot (FR)", "Spanish word" and "word_id", but not a clue such as "a rude word". */
export function roleOf(heading: string, legacy = false): ColumnRole | undefined {
  if (/^\s*(#|№|n\.?[°º])\s*$/i.test(heading)) return 'other';
  const [name = ''] = heading.split('(', 1);
  const roles = plainName(name)
    .split(' ')
    .map((part) => (legacy ? LEGACY_ROLES : ROLES).get(part));
  if (roles.length > 2 || roles.includes(undefined)) return undefined;
  return (['other', 'clue', 'word', 'language'] as const).find((role) => roles.includes(role));
}

export function namesWordAndClue(cells: readonly string[], legacy = false): boolean {
  const roles = cells.slice(0, 100).map((cell) => roleOf(cell, legacy));
  return roles.includes('word') && roles.includes('clue');
}

/** Splits "imageUrl" and "image_url" alike. */
function partsOf(heading: string): string[] {
  return plainName(heading.slice(0, MAX_NAME_LENGTH).replace(/([a-z])([A-Z])/g, '$1 $2')).split(' ');
}

export function isDataName(heading: string): boolean {
  const parts = partsOf(heading);
  return (
    parts.length < 5 && (parts.some((part) => DATA_NAMES.has(part)) || /\s#\s*$/.test(heading.slice(-9)))
  );
}

/** Whether the text is made only of words that are common in headers, such as "Country name" or "Side 1". */
export function isCommonName(heading: string): boolean {
  const parts = partsOf(heading.split('(', 1).join('')).filter((part) => !/^[\dab]$/.test(part));
  const isKnown = (part: string) => ROLES.has(part) || DATA_NAMES.has(part) || GENERAL_NAMES.has(part);
  return roleOf(heading) !== undefined || (parts.length > 0 && parts.length < 4 && parts.every(isKnown));
}
