import { wordCount } from './table.ts';

export type ColumnRole = 'word' | 'clue' | 'language' | 'other';

// In lower case and without accents. An answer is the word to guess, and its question is the clue.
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

const ROLES = new Map(
  (['word', 'clue', 'language', 'other'] as const).flatMap((role) =>
    COLUMN_NAMES[role].split(/\s+/).map((name) => [name, role] as const),
  ),
);

const PART =
  '(week|unit|lesson|list|chapter|term|year|grade|set|semana|unidad|leccion|lista|tema|semaine|unite|lecon|liste|chapitre|woche|lektion|einheit|kapitel|klasse) (no |n )?\\d+';
const NUMBERED_PART = new RegExp(`\\b${PART}`);
const SECTION_HEADING = new RegExp(`^${PART}$`);
const KIND_OF_LIST =
  /\b(spellings?|vocab|vocabulary|words|word ?list|glossary|vocabulario|palabras|vocabulaire|mots|wortschatz|vokabeln|wortliste|lernworter)\b/;
const LONGEST_HEADING = 200;

/** A heading as it is compared: without case, accents or punctuation. */
export function plainName(text: string): string {
  return text
    .slice(0, LONGEST_HEADING)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Knows "Word", "Mot (FR)", "Spanish word" and "word_id", but not a clue such as "a rude word". */
export function roleOf(heading: string): ColumnRole | undefined {
  if (/^\s*(#|№|n\.?[°º])\s*$/i.test(heading)) return 'other';
  const [name = ''] = heading.split('(', 1);
  const roles = plainName(name)
    .split(' ')
    .map((part) => ROLES.get(part));
  if (roles.length > 2 || roles.includes(undefined)) return undefined;
  return (['other', 'clue', 'word', 'language'] as const).find((role) => roles.includes(role));
}

export function namesWordAndClue(cells: readonly string[]): boolean {
  const roles = cells.slice(0, 100).map(roleOf);
  return roles.includes('word') && roles.includes('clue');
}

/** "Week 3", "Vocabulaire, semaine 3", "Spelling words". */
export function soundsLikeTitle(text: string): boolean {
  const name = plainName(text);
  return (
    NUMBERED_PART.test(name) || (/^\P{Ll}/u.test(text) && wordCount(name) > 1 && KIND_OF_LIST.test(name))
  );
}

/** "Week 4", and nothing more. */
export function isSectionHeading(text: string): boolean {
  return text.length < 30 && / \d{1,3}:?\s*$/.test(text) && SECTION_HEADING.test(plainName(text));
}

export function isCapitalised(text: string): boolean {
  return /^\s*\p{Lu}/u.test(text);
}
