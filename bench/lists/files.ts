// Files at the reader's limits, for bench/lists.ts.
import { strToU8, zipSync } from 'fflate';

const NEAR_LIMIT = 20 * 1024 * 1024 - 200;
const WORDS = Array.from({ length: 30 }, (_, index) => `word${'abcdef'[index % 6]}${'abcde'[index % 5]}`);

function fill(piece: string): string {
  return piece.repeat(Math.floor(NEAR_LIMIT / Buffer.byteLength(piece)));
}

function zip(parts: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}

function workbook(rows: string): Uint8Array {
  return zip({
    'xl/workbook.xml': '<workbook><sheets><sheet name="One" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Type="/worksheet" Target="one.xml"/></Relationships>',
    'xl/one.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  });
}

/** Each makes 30 words, followed by this many empty rows. */
export const PADDED_FILES: Record<string, (rows: number) => string | Uint8Array> = {
  CSV: (rows) => `Word,Clue\r\n${WORDS.map((word) => `${word},a clue\r\n`).join('')}${',\r\n'.repeat(rows)}`,
  XLSX: (rows) =>
    workbook(
      WORDS.map((word) => `<row><c t="str"><v>${word}</v></c></row>`).join('') +
        Array.from({ length: rows }, (_, at) => `<row r="${at + 31}"><c r="A${at + 31}" s="1"/></row>`).join(
          '',
        ),
    ),
};

/** `count` is the number of entries, or 0 for a refusal. */
export const EXTREME_FILES: Record<string, { make: () => string | Uint8Array; count: number }> = {
  'one 20 MB line of short words': { make: () => fill('a '), count: 0 },
  'one 20 MB line of accents and tabs': { make: () => fill('é é é\t'), count: 0 },
  'one 20 MB line of quotes': { make: () => `a,"${fill('"" ')}`, count: 1 },
  '20 MB of empty lines': { make: () => `owl,wise\r\nbat,blind${fill('\r\n')}`, count: 2 },
  'a 20 MB KVTML of empty elements': { make: () => `<kvtml>${fill('<a/>')}</kvtml>`, count: 0 },
  'a 20 MB JSON of empty objects': { make: () => `["owl",${fill('{},')}{}]`, count: 0 },
  'a 20 MB JSON of 200,000 entries': {
    make: () =>
      JSON.stringify(
        Array.from({ length: 200_000 }, (_, at) => ({ word: `w${at}`, clue: 'a clue '.repeat(10) })),
      ),
    count: 200_000,
  },
  'a 20 MB playlist': { make: () => `#EXTM3U\n${fill(`#EXTINF:1,${'a'.repeat(50)} - owl\n`)}`, count: 1 },
  'a Word document of 20 MB of paragraphs': {
    make: () => zip({ 'word/document.xml': `<d>${fill('<p><t>a</t></p>')}</d>` }),
    count: 0,
  },
  'an OpenDocument text of 20 MB of empty paragraphs': {
    make: () => zip({ 'content.xml': `<d><body><text>${fill('<p/>')}<p>owl</p></text></body></d>` }),
    count: 1,
  },
};
