import { Unzip, UnzipInflate } from 'fflate';
import { tooLargeUnzipped } from '../limits.ts';
import { DecodeError } from './budget.ts';
import { createXmlReader, SyntaxProblem, type XmlHandler } from './xml.ts';

// Deflate expands at most about a thousand times, so one step gives a few megabytes at most.
const STEP_BYTES = 4096;
/** It bounds the time, not the memory. A sheet padded to Excel's last row is within it. */
const MAX_XML_BYTES = 250 * 1024 * 1024;
const MAX_PARTS = 5000;
const DIRECTORY_ENTRY = 0x02014b50;
const DIRECTORY_ENTRY_BYTES = 46;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function updateChecksum(checksum: number, bytes: Uint8Array): number {
  let crc = ~checksum;
  for (let at = 0; at < bytes.length; at++)
    crc = (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Each part's checksum by its name. fflate checks none, so a changed byte would pass as a changed word. */
function directoryOf(bytes: Uint8Array): Map<string, number> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const decoder = new TextDecoder();
  const checksums = new Map<string, number>();
  for (let at = 0; at + DIRECTORY_ENTRY_BYTES <= bytes.length && checksums.size <= MAX_PARTS; at++) {
    if (view.getUint32(at, true) !== DIRECTORY_ENTRY) continue;
    const nameAt = at + DIRECTORY_ENTRY_BYTES;
    const name = bytes.subarray(nameAt, nameAt + Math.min(view.getUint16(at + 28, true), 255));
    checksums.set(decoder.decode(name), view.getUint32(at + 16, true));
  }
  return checksums;
}

/** A zip of XML parts, such as an .xlsx or .odt file. */
export class XmlArchive {
  readonly #bytes: Uint8Array;
  readonly #checksums: Map<string, number>;
  #unzippedSize = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#checksums = directoryOf(bytes);
  }

  get names(): string[] {
    return [...this.#checksums.keys()];
  }

  /** Streams each named part to its handler. Sizes are counted as they come, since a zip can declare any. */
  read(handlers: ReadonlyMap<string, XmlHandler>, { isOptional = false } = {}): void {
    const unread = new Set([...handlers.keys()].filter((name) => !isOptional || this.#checksums.has(name)));
    let partCount = 0;
    let failure: unknown;
    const unzip = new Unzip((file) => {
      if (++partCount > MAX_PARTS) throw new SyntaxProblem();
      const handler = handlers.get(file.name);
      if (!handler) return;
      unread.add(file.name);
      const reader = createXmlReader(handler);
      const decoder = new TextDecoder();
      let checksum = 0;
      file.ondata = (error, chunk, isLast) => {
        // fflate catches what this throws and calls again with it.
        if (error) failure ??= error;
        if (failure) return;
        this.#unzippedSize += chunk.length;
        if (this.#unzippedSize > MAX_XML_BYTES) throw new DecodeError(tooLargeUnzipped());
        checksum = updateChecksum(checksum, chunk);
        reader.write(decoder.decode(chunk, { stream: !isLast }));
        if (!isLast) return;
        reader.end();
        if (checksum === this.#checksums.get(file.name)) unread.delete(file.name);
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    const { length } = this.#bytes;
    for (let at = 0; at < length && !failure; at += STEP_BYTES) {
      try {
        unzip.push(this.#bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= length);
      } catch (error) {
        failure ??= error;
      }
    }
    if (failure instanceof DecodeError) throw failure;
    if (unread.size > 0) throw new SyntaxProblem();
  }
}
