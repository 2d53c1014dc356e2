import { type Refusal, refuse } from '../../core/result.ts';

const COPY_TEXT = 'Copy the words out of it, or save it as plain text (.txt).';
const SAVE_SHEET = 'Save it as .xlsx or CSV.';
const UNPACK = 'Unpack it, and open the list that is inside.';
const TYPE_OUT = 'Type or paste the words as text.';

type Kind = readonly [sign: RegExp, name: string, remedy: string];

// Matched against the first bytes in hexadecimal. Each is long enough that no list of words starts so.
const SIGNATURES: readonly Kind[] = [
  [/^255044462d/, 'a PDF', 'Copy the words out of it and paste them, or save them as plain text (.txt).'],
  [
    /^d0cf11e0/,
    'an old Excel or Word file (.xls, .doc), or a workbook with a password',
    'Save it as .xlsx, CSV or plain text, with no password.',
  ],
  [/^89504e47/, 'a PNG image', TYPE_OUT],
  [/^ffd8ff/, 'a JPEG image', TYPE_OUT],
  [/^474946383[79]61/, 'a GIF image', TYPE_OUT],
  [/^(49492a00|4d4d002a|424d.{8}00000000|52494646.{8}57454250)/, 'an image', TYPE_OUT],
  [/^0000.{4}66747970/, 'a photo or video', TYPE_OUT],
  [/^(1f8b08|377abcaf|526172211a|fd377a58|28b52ffd)/, 'a compressed archive', UNPACK],
  [/^53514c69746520666f726d6174203300/, 'a database', 'Export the words as CSV.'],
];

const ARCHIVE_PARTS: readonly Kind[] = [
  [/^word\//, 'a Word document (.docx)', COPY_TEXT],
  [/^ppt\//, 'a PowerPoint presentation', COPY_TEXT],
  [/^xl\/workbook\.bin$/, 'a binary Excel workbook (.xlsb)', SAVE_SHEET],
  [/^content\.xml$/, 'an OpenDocument file (.ods, .odt)', 'Save it as .xlsx, CSV or plain text.'],
  [/\.iwa$/, 'a Numbers or Pages file', 'Export it as .xlsx, CSV or plain text.'],
  [/^collection\.anki/, 'an Anki package', 'In Anki, export "Notes in Plain Text".'],
];

const MARKUP: readonly Kind[] = [
  [/^\{\\rtf/, 'a rich text document (.rtf)', COPY_TEXT],
  [/^<(!doctype html|html|table|meta|body)[\s>]/i, 'a web page', COPY_TEXT],
  [/^<\?xml\s/, 'an XML file other than KVTML', 'Save the words as CSV or plain text.'],
  [/^(\[\s*)?\{\s*"[^"]*"\s*:|^\[\s*(\[\s*)?"[^"]*"\s*[,\]]/, 'JSON', 'Save the words as CSV or plain text.'],
];

function notAList(name: string, remedy: string): Refusal {
  return refuse('not-a-list', `This is ${name}, which cannot be read as a word list. ${remedy}`);
}

function refusalAmong(kinds: readonly Kind[], clues: readonly string[]): Refusal | undefined {
  const kind = kinds.find(([sign]) => clues.some((clue) => sign.test(clue)));
  return kind && notAList(kind[1], kind[2]);
}

export function isZip(bytes: Uint8Array): boolean {
  return /^504b(0304|0506)/.test(leadingHex(bytes));
}

function leadingHex(bytes: Uint8Array): string {
  return Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function refusalOfBytes(bytes: Uint8Array): Refusal | undefined {
  return refusalAmong(SIGNATURES, [leadingHex(bytes)]);
}

export function refusalOfArchive(names: readonly string[]): Refusal {
  return refusalAmong(ARCHIVE_PARTS, names) ?? notAList('a zip archive', UNPACK);
}

export function refusalOfText(text: string): Refusal | undefined {
  return looksBinary(text) ? binaryFile() : refusalAmong(MARKUP, [text.slice(0, 1000).trimStart()]);
}

export function binaryFile(): Refusal {
  return notAList('a binary file', 'Save the words as plain text, CSV or .xlsx.');
}

/** A stray control code spoils only its line; many mean that this is not text at all. */
export function looksBinary(text: string): boolean {
  const start = text.slice(0, 8192);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being counted
  const controls = start.match(/[\x00-\x08\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  return controls > 2 && controls * 50 > start.length;
}
