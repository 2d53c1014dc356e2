// Recordings are stored as 16-bit mono WAV, which every browser can play. What browsers record in differs.

export const SAMPLE_RATE = 22_050;
const HEADER_BYTES = 44;

function headerFor(dataBytes: number): Uint8Array {
  // i18n-ignore: the names of the file's chunks
  const header = Uint8Array.from('RIFF....WAVEfmt ....................data....', (letter) =>
    letter.charCodeAt(0),
  );
  const view = new DataView(header.buffer);
  view.setUint32(4, HEADER_BYTES - 8 + dataBytes, true);
  view.setUint32(16, 16, true); // The format chunk's size
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // Channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE * 2, true); // Bytes a second
  view.setUint16(32, 2, true); // Bytes a sample
  view.setUint16(34, 16, true); // Bits a sample
  view.setUint32(40, dataBytes, true);
  return header;
}

/** `samples` run from -1 to 1, at `SAMPLE_RATE`. */
export function encodeWav(samples: Float32Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + samples.length * 2);
  bytes.set(headerFor(samples.length * 2));
  const view = new DataView(bytes.buffer, HEADER_BYTES);
  for (const [index, sample] of samples.entries()) {
    view.setInt16(index * 2, Math.round(Math.max(-1, Math.min(1, sample)) * 0x7fff), true);
  }
  return bytes;
}

/** Whether `encodeWav` could have written this, and it is whole. */
export function isWav(bytes: Uint8Array): boolean {
  const dataBytes = bytes.length - HEADER_BYTES;
  return dataBytes > 0 && headerFor(dataBytes).every((byte, index) => byte === bytes[index]);
}
