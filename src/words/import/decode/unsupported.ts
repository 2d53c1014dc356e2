import { type Refusal, refuse } from '../../../core/result.ts';
import { type Message, msg } from '../../../i18n/messages.ts';

type Kind = readonly [sign: RegExp, reason: Message];

const ARCHIVE = msg(
  'This is a compressed archive, which cannot be read as a word list. Unpack it, and open the list that is inside.',
);

function image(format: string): Message {
  return msg(
    'This is a {format} image, which cannot be read as a word list. Type or paste the words as text.',
    { format },
  );
}

// Matched against the first bytes in hexadecimal. Each is long enough that no list of words starts with it.
const SIGNATURES: readonly Kind[] = [
  [
    /^255044462d/,
    msg(
      'This is a PDF, which cannot be read as a word list. Copy the words out of it and paste them, or save them as plain text (.txt).',
    ),
  ],
  [
    /^d0cf11e0/,
    msg(
      'This is an old Excel or Word file (.xls, .doc), or a file with a password. Save it as .xlsx, .docx, CSV or plain text, with no password.',
    ),
  ],
  [/^89504e47/, image('PNG')],
  [/^ffd8ff/, image('JPEG')],
  [/^474946383[79]61/, image('GIF')],
  [
    /^(49492a00|4d4d002a|424d.{8}00000000|52494646.{8}57454250|0000.{4}66747970)/,
    msg('This is an image or a video, which cannot be read as a word list. Type or paste the words as text.'),
  ],
  [/^(1f8b08|377abcaf|526172211a|fd377a58|28b52ffd)/, ARCHIVE],
  [
    /^53514c69746520666f726d6174203300/,
    msg('This is a database, which cannot be read as a word list. Export the words as CSV.'),
  ],
];

const ARCHIVE_PARTS: readonly Kind[] = [
  [
    /^ppt\//,
    msg(
      'This is a PowerPoint presentation, which cannot be read as a word list. Copy the words out of it and paste them.',
    ),
  ],
  [
    /^xl\/workbook\.bin$/,
    msg(
      'This is a binary Excel workbook (.xlsb), which cannot be read as a word list. Save it as .xlsx or CSV.',
    ),
  ],
  [
    /\.iwa$/,
    msg(
      'This is a Numbers or Pages file, which cannot be read as a word list. Export it as .xlsx, .docx, CSV or plain text.',
    ),
  ],
  [
    /^collection\.anki/,
    msg(
      'This is an Anki package, which cannot be read as a word list. In Anki, export "Notes in Plain Text".',
    ),
  ],
];

const MARKUP: readonly Kind[] = [
  [
    /^\{\\rtf/,
    msg(
      'This is a rich text document (.rtf), which cannot be read as a word list. Save it as .docx or plain text (.txt).',
    ),
  ],
  [
    /^<(!doctype html|html|table|meta|body)[\s>]/i,
    msg('This is a web page, which cannot be read as a word list. Copy the words out of it and paste them.'),
  ],
  [
    /^<\?xml\s/,
    msg(
      'This is an XML file other than KVTML, which cannot be read as a word list. Save the words as CSV or plain text.',
    ),
  ],
];

function refusalAmong(kinds: readonly Kind[], texts: readonly string[]): Refusal | undefined {
  const kind = kinds.find(([sign]) => texts.some((text) => sign.test(text)));
  return kind && refuse('not-a-list', kind[1]);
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
  return (
    refusalAmong(ARCHIVE_PARTS, names) ??
    refuse(
      'not-a-list',
      msg(
        'This is a zip archive, which cannot be read as a word list. Unpack it, and open the list that is inside.',
      ),
    )
  );
}

export function refusalOfText(text: string): Refusal | undefined {
  return looksBinary(text) ? binaryFile() : refusalAmong(MARKUP, [text.slice(0, 1000).trimStart()]);
}

export function binaryFile(): Refusal {
  return refuse(
    'not-a-list',
    msg(
      'This is a binary file, which cannot be read as a word list. Save the words as plain text, CSV or .xlsx.',
    ),
  );
}

/** A stray control code spoils only its line; many mean that this is not text at all. */
export function looksBinary(text: string): boolean {
  const start = text.slice(0, 8192);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being counted
  const controls = start.match(/[\x00-\x08\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  return controls > 2 && controls * 50 > start.length;
}
