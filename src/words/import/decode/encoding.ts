import { ok } from '../../../core/result.ts';
import { quoted } from '../../../core/text.ts';
import { msg } from '../../../i18n/messages.ts';
import { baseLanguage } from '../../../i18n/supported-locales.ts';
import { type ListNote, noteFor, type ReadOptions, type ReadResult, refuseFor } from '../word-list.ts';
import { markedEncoding } from './byte-order-mark.ts';
import { binaryFile, looksBinary } from './unsupported.ts';

interface Decoded {
  readonly text: string;
  readonly notes: readonly ListNote[];
}

const WESTERN = 'windows-1252';
// i18n-ignore: language codes
const CODE_PAGES: Readonly<Record<string, string>> = {
  'windows-1250': 'bs cs hr hu pl ro sk sl sq sr-latn tk',
  'windows-1251': 'ba be bg kk ky mk mn ru sr tg tt uk',
  'windows-1253': 'el',
  'windows-1254': 'az tr uz',
  'windows-1255': 'he yi',
  'windows-1256': 'ar fa ur',
  'windows-1257': 'et lt lv',
  'windows-1258': 'vi',
  'windows-874': 'th',
  shift_jis: 'ja',
  'euc-kr': 'ko',
  gbk: 'zh',
  big5: 'zh-hant zh-hk zh-tw',
};
const SAMPLE_BYTES = 65_536;

function codePageOf(lang = ''): string {
  const withScriptOrRegion = lang.toLowerCase().split(/[-_]/, 2).join('-');
  const pageFor = (tag: string) =>
    Object.entries(CODE_PAGES).find(([, languages]) => languages.split(' ').includes(tag))?.[0];
  return pageFor(withScriptOrRegion) ?? pageFor(baseLanguage(lang)) ?? WESTERN;
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  if (decoder.encoding === 'utf-8') return decoder.decode(bytes);
  // Without `stream`, Node 20 reads windows-1252 as Latin-1 and loses œ, ’ and €.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** The high bytes of Latin, Greek and Cyrillic in UTF-16 are control codes, and all fall on one side. */
function unmarkedUtf16(sample: Uint8Array): string | undefined {
  const sideIsLow = (side: number) =>
    sample.filter((byte, index) => index % 2 === side && (byte <= 6 || byte === 0x20)).length * 2.5 >
      sample.length && sample.some((byte, index) => index % 2 === side && byte <= 6);
  if (sideIsLow(1)) return 'utf-16le';
  return sideIsLow(0) ? 'utf-16be' : undefined;
}

function declaredEncoding(sample: Uint8Array): string | undefined {
  return /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(decodeAs('utf-8', sample.subarray(0, 200)))?.[1];
}

/** A code page almost never forms valid UTF-8 by chance, so more good letters than bad mean damaged UTF-8. */
function isMostlyValid(utf8Text: string): boolean {
  let balance = 0;
  for (let at = 0; at < utf8Text.length; at++) {
    const unit = utf8Text.charCodeAt(at);
    if (unit >= 0xa0 && unit <= 0xfffd) balance += unit === 0xfffd ? -1 : 1;
  }
  return balance > 0;
}

/** Valid UTF-8 may hold U+FFFD itself, where an earlier program lost a letter. */
function isValidUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function decodeNamed(encoding: string, bytes: Uint8Array): ReadResult<Decoded> {
  try {
    return ok({ text: decodeAs(encoding, bytes), notes: [] });
  } catch {
    const message = msg('The encoding {name} is not known. Try utf-8, utf-16, windows-1252 or macintosh.', {
      name: quoted(encoding),
    });
    return refuseFor('encoding', 'unknown-encoding', message);
  }
}

function decodeCodePage(bytes: Uint8Array, lang: string | undefined): ReadResult<Decoded> {
  const codePage = codePageOf(lang);
  const decoded = decodeNamed(codePage, bytes);
  if (!decoded.ok) return decoded;
  const { text } = decoded.value;
  if (looksBinary(text)) return binaryFile();
  // No Western language runs five accented letters together, but Greek and Cyrillic misread so do.
  if (codePage === WESTERN && /[À-ÿ]{5}/.test(text)) {
    const message = msg(
      'The file is not Unicode, and its letters are not Western European. Choose its language.',
    );
    return refuseFor('lang', 'unknown-encoding', message);
  }
  const message = msg(
    'The file is not Unicode, so it was read as {codePage}. If letters look wrong, choose its language or its encoding.',
    { codePage },
  );
  return ok({ text, notes: [noteFor('encoding', message)] });
}

/** Bytes that cannot be read become U+FFFD, and their lines are reported later. */
export function decodeText(bytes: Uint8Array, { encoding, lang, legacy }: ReadOptions): ReadResult<Decoded> {
  const marked = markedEncoding(bytes);
  // Some programs put UTF-8's mark or declaration before text in a code page, so neither is trusted.
  const isDoubtful = (name: string | undefined) => !legacy && /^utf-?8$/i.test(name ?? '');
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const named = marked ?? (encoding || unmarkedUtf16(sample));
  if (named && !isDoubtful(marked)) return decodeNamed(named, bytes);

  const text = decodeAs('utf-8', bytes);
  if (!text.includes('\uFFFD')) return ok({ text, notes: [] });
  const unmarked = marked ? bytes.subarray(3) : bytes;
  if (encoding) return decodeNamed(encoding, unmarked);
  const declared = declaredEncoding(sample);
  if (declared && !isDoubtful(declared)) return decodeNamed(declared, unmarked);
  const isUtf8 = isMostlyValid(text) || (!legacy && isValidUtf8(bytes));
  return isUtf8 ? ok({ text, notes: [] }) : decodeCodePage(unmarked, lang);
}
