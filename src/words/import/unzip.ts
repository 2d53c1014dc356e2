import { concatBytes } from '@noble/hashes/utils.js';
import { Unzip, UnzipInflate } from 'fflate';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { MAX_LIST_BYTES, tooLarge } from './limits.ts';
import { refusalOfArchive } from './other-files.ts';

// Deflate expands at most about a thousandfold, so one step cannot go far past the limit.
const STEP_BYTES = 4096;
const MAX_PARTS = 5000;
const DIRECTORY_ENTRY = 0x02014b50;
const DIRECTORY_ENTRY_BYTES = 46;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function checksumOf(bytes: Uint8Array): number {
  return ~bytes.reduce((crc, byte) => (CRC_TABLE[(crc ^ byte) & 0xff] ?? 0) ^ (crc >>> 8), -1) >>> 0;
}

export function damagedWorkbook(): Refusal {
  return refuse(
    'damaged-list',
    'The workbook is damaged. Save it again from your spreadsheet, as .xlsx or CSV.',
  );
}

/** Each part's checksum by its name. fflate checks none, so a changed byte would pass as a changed word. */
function directoryOf(archive: Uint8Array): Map<string, number> {
  const view = new DataView(archive.buffer, archive.byteOffset, archive.byteLength);
  const decoder = new TextDecoder();
  const checksums = new Map<string, number>();
  for (let at = 0; at + DIRECTORY_ENTRY_BYTES <= archive.length && checksums.size <= MAX_PARTS; at++) {
    if (view.getUint32(at, true) !== DIRECTORY_ENTRY) continue;
    const nameAt = at + DIRECTORY_ENTRY_BYTES;
    const name = archive.subarray(nameAt, nameAt + Math.min(view.getUint16(at + 28, true), 255));
    checksums.set(decoder.decode(name), view.getUint32(at + 16, true));
  }
  return checksums;
}

function isXml(name: string): boolean {
  return /^xl\/.*\.(xml|rels)$/.test(name);
}

/** A workbook's XML parts. Their sizes are counted as they come out, since a zip can declare any size. */
export function unzipWorkbook(archive: Uint8Array): Result<Map<string, Uint8Array>> {
  const checksums = directoryOf(archive);
  if (checksums.size === 0) return damagedWorkbook();
  if (!checksums.has('xl/workbook.xml')) return refusalOfArchive([...checksums.keys()]);

  const parts = new Map<string, Uint8Array>();
  let size = 0;
  let count = 0;
  const unzip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    count++;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (!isXml(file.name)) return;
      chunks.push(chunk);
      if (final) parts.set(file.name, concatBytes(...chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < archive.length; at += STEP_BYTES) {
      unzip.push(archive.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= archive.length);
      if (size > MAX_LIST_BYTES) return tooLarge('Once unzipped, the workbook');
      if (count > MAX_PARTS) return damagedWorkbook();
    }
  } catch {
    return damagedWorkbook();
  }
  const names = new Set([...checksums.keys(), ...parts.keys()].filter(isXml));
  const intact = [...names].every((name) => {
    const part = parts.get(name);
    return part !== undefined && checksumOf(part) === checksums.get(name);
  });
  return intact ? ok(parts) : damagedWorkbook();
}
