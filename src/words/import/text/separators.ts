import { quoted } from '../../../core/text.ts';
import { msg } from '../../../i18n/messages.ts';
import { countOf, most } from '../table.ts';
import { type ListNote, noteFor, type ReadOptions } from '../word-list.ts';

export interface Separator {
  readonly text: string;
  /** Where it first occurs in a line. */
  readonly find: (line: string) => { start: number; end: number } | undefined;
  /** A delimiter makes any number of columns and obeys CSV's quotes; other separators split a line once. */
  readonly delimits: boolean;
}

export interface SeparatorChoice {
  readonly separator: Separator | undefined;
  readonly note?: ListNote | undefined;
}

const NAMES = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['colon', ':'],
  ['pipe', '|'],
  ['space', ' '],
]);

export function escapedForPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

function finder(pattern: RegExp): Separator['find'] {
  return (line) => {
    const match = pattern.exec(line);
    return match ? { start: match.index, end: match.index + match[0].length } : undefined;
  };
}

/** For a pattern that starts with the character before the separator. Safari 15 has no lookbehind. */
function finderAfterCharacter(pattern: RegExp): Separator['find'] {
  const find = finder(pattern);
  return (line) => {
    const found = find(` ${line}`);
    return found && { start: found.start, end: found.end - 1 };
  };
}

export function literalSeparator(text: string): Separator {
  return { text, find: finder(new RegExp(escapedForPattern(text))), delimits: /^[\t,;|]$/.test(text) };
}

export function namedSeparator(name: string): Separator | undefined {
  const key = name.toLowerCase();
  return key === 'none' ? undefined : literalSeparator(NAMES.get(key) ?? name);
}

const typed = (text: string, find: Separator['find']): Separator => ({ text, find, delimits: false });

const TAB = literalSeparator('\t');
const SEMICOLON = literalSeparator(';');
const COMMA = literalSeparator(',');
const SPACES = typed('  ', finderAfterCharacter(/\S[ \u00A0]{2}/));

/** A clue in brackets at the end of the line. */
export const BRACKETS = typed('(', finder(/ \((?=[^()]*\)$)/));

/** What people type between a word and its clue. One list may mix them. */
export const TYPED_SEPARATORS: readonly Separator[] = [
  typed('→', finder(/<?[-=]{1,3}>|[→⇒↔]/)),
  typed('=', finder(/={1,9}/)),
  // A lone hyphen needs a space beside it, and "pre- and post-war", "Hund, -e" and "1914–18" stay whole.
  typed(
    '-',
    finderAfterCharacter(
      /.\s[-‐‑−]{1,9}(?!\S)|[^,;/]\s[-‐‑−]{1,9}(?![\d>-])|\S-(?=\s(?!(?:and|or|und|oder)\s)|$)|.-{2,9}|\D[–—―‒]{1,9}|.[–—―‒]{1,9}(?!\d)/s,
    ),
  ),
  typed(':', finderAfterCharacter(/\D:{1,9}(?!\/\/)|.:{1,9}(?![\d/])/s)),
];

// In order of preference, for a tie.
const KNOWN = [TAB, ...TYPED_SEPARATORS, literalSeparator('|'), SEMICOLON, COMMA, SPACES];
const PUNCTUATION = /[^\p{L}\p{N}\p{M}\s"'’]+/gu;
const PART_OF_TEXT = /[,;()]|___|[\p{Extended_Pictographic}\uFFFD]|^[-‐‑.!?¿¡&%°«»“”„‘]$|^[.!?…]{1,2}$/u;
const SEARCHED_LENGTH = 300;

/** A space after a comma or semicolon is how sentences are written, so it is weak evidence of a table. */
function isWeak(separator: Separator, body: string, at: number): boolean {
  return separator === SPACES || ((separator === COMMA || separator === SEMICOLON) && body[at + 1] === ' ');
}

interface Tally {
  readonly separator: Separator;
  lines: number;
  strong: number;
  weak: number;
}

/** Each line votes for its first separator, and for a weak one only if it has no other. */
function tallyOf(bodies: readonly string[]): Tally[] {
  const tallies = KNOWN.map((separator) => ({ separator, lines: 0, strong: 0, weak: 0 }));
  for (const body of bodies) {
    let vote: { tally: Tally; weak: boolean; rank: number } | undefined;
    for (const tally of tallies) {
      const at = tally.separator.find(body)?.start;
      if (at === undefined) continue;
      tally.lines++;
      const weak = isWeak(tally.separator, body, at);
      const lateness = tally.separator === SPACES ? 2 : Number(weak);
      const rank = tally.separator === TAB ? -1 : at + lateness * SEARCHED_LENGTH;
      if (!vote || rank < vote.rank) vote = { tally, weak, rank };
    }
    if (vote) vote.tally[vote.weak ? 'weak' : 'strong']++;
  }
  return tallies;
}

function likeliest(tallies: readonly Tally[], lineCount: number): Tally | undefined {
  const score = ({ strong, weak }: Tally) => strong + 0.9 * weak;
  return tallies
    .filter((tally) => tally.strong > 0 || (tally.weak > 0 && tally.lines * 2 > lineCount))
    .sort((a, b) => score(b) - score(a) || b.lines - a.lines)[0];
}

function punctuationInside(body: string): string[] {
  return [...body.matchAll(PUNCTUATION)]
    .filter((run) => run.index > 0 && run.index + run[0].length < body.length)
    .map((run) => run[0]);
}

/** Quizlet lets its user choose any separator, which shows as the same punctuation inside every line. */
function customSeparator(bodies: readonly string[], known: Tally | undefined): string | undefined {
  const sample = bodies.slice(0, 200).map(punctuationInside);
  const needed = sample.length < 4 ? sample.length : Math.floor(sample.length * 0.9);
  const shared = [...new Set(sample.slice(0, 3).flat())].find(
    (run) => !PART_OF_TEXT.test(run) && countOf(sample, (runs) => runs.includes(run)) >= needed,
  );
  if (shared === undefined || (shared.length === 1 && bodies.length === 1)) return undefined;
  if (KNOWN.some(({ find }) => find(shared)?.start === 0 && find(shared)?.end === shared.length))
    return undefined;
  if (!known || known.strong * 2 <= bodies.length) return shared;
  // "3 + 4 = 7" splits at "=", and "gato,cat ** pet" at the comma.
  const comesFirst = (body: string) => body.indexOf(shared) <= (known.separator.find(body)?.start ?? -1);
  return shared.length > 1 && known.separator !== TAB && most(bodies, comesFirst) ? shared : undefined;
}

function splitAt(separator: Separator): SeparatorChoice {
  const message = msg('Lines were split into word and clue at {separator}.', {
    separator: quoted(separator.text),
  });
  return { separator, note: noteFor('separator', message) };
}

function wholeLines(bodies: readonly string[], legacy: boolean | undefined): SeparatorChoice {
  const hyphenated = bodies.length > 1 && bodies.every((body) => body.includes('-'));
  // "cat-a small pet" has a clue after its hyphen, and "la grand-mère" has only the rest of a word.
  const hasClue = (body: string) => body.includes(' ', legacy ? 0 : body.indexOf('-'));
  if (hyphenated && most(bodies, hasClue)) return splitAt(literalSeparator('-'));
  if (most(bodies, (body) => BRACKETS.find(body) !== undefined) && bodies.length > 1)
    return splitAt(BRACKETS);
  const doubtful = bodies.find((body) => hyphenated || /[,;] /.test(body));
  const lone = bodies.length === 1 && bodies[0]?.includes(' ') ? bodies[0] : undefined;
  const example = doubtful ?? lone;
  if (example === undefined) return { separator: undefined };
  const message = msg('Lines such as {example} were kept whole, as one entry each.', {
    example: quoted(example),
  });
  return { separator: undefined, note: noteFor('separator', message) };
}

/** Quoted fields must already be masked, and markers removed. */
export function chooseSeparator(lines: readonly string[], { legacy }: ReadOptions): SeparatorChoice {
  // Stray commas around a word separate nothing.
  const bodies = lines
    .filter((body) => /[\p{L}\p{N}\p{So}]/u.test(body))
    .map((body) => body.slice(0, SEARCHED_LENGTH).replace(/^[,; ]{1,20}|[,; ]{1,20}$/g, ''));
  const tallies = tallyOf(bodies);
  const winner = likeliest(tallies, bodies.length);
  const custom = customSeparator(bodies, winner);
  if (custom !== undefined) {
    const separator = literalSeparator(custom);
    return custom.length > 1 && custom !== '...' ? { separator } : splitAt(separator);
  }
  if (!winner) return wholeLines(bodies, legacy);
  const { separator, strong, weak } = winner;
  const mixes = TYPED_SEPARATORS.includes(separator);
  const holders = tallies
    .filter((other) => other === winner || (mixes && TYPED_SEPARATORS.includes(other.separator)))
    .reduce((sum, other) => sum + other.lines, 0);
  const rivalled = tallies.some(
    (other) => other.separator.delimits !== separator.delimits && other.strong * 2 >= strong + weak,
  );
  const doubtful = rivalled || weak > strong || holders * 2 <= bodies.length;
  return doubtful && separator !== TAB ? splitAt(separator) : { separator };
}
