import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type BytesCoder, utf8 } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate';

const MAX_BYTES = 1_000_000;

/** JSON as short text for a link. The check finds damage. It is no signature: anyone can compute it. */
interface Packed {
  readonly body: string;
  /** Eight hexadecimal digits. */
  readonly check: string;
}

function checkOf(plain: Uint8Array): string {
  return bytesToHex(sha256(plain).subarray(0, 4));
}

/** Undefined if the JSON is over a megabyte. */
export function packJson(value: unknown, coder: BytesCoder): Packed | undefined {
  const plain = utf8.decode(JSON.stringify(value));
  if (plain.length > MAX_BYTES) return undefined;
  return { body: coder.encode(deflateSync(plain, { level: 9 })), check: checkOf(plain) };
}

/** Undefined if the text is damaged. Other text may follow the check. */
export function unpackJson({ body, check }: Packed, coder: BytesCoder): unknown {
  try {
    // Whatever does not fit the buffer is dropped, and then the check fails.
    const plain = inflateSync(coder.decode(body), { out: new Uint8Array(MAX_BYTES) });
    return check.startsWith(checkOf(plain)) ? JSON.parse(utf8.encode(plain)) : undefined;
  } catch {
    return undefined;
  }
}
