// Real picture and sound files, made on the spot.
import { crc32, deflateSync } from 'node:zlib';
import { encodeWav, SAMPLE_RATE } from '../../src/words/wav.ts';

function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(body), 4 + body.length);
  return chunk;
}

/** A PNG of one RGBA colour. Its header may claim another size. */
export function png(side, colour, claimedSide = side) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(claimedSide);
  header.writeUInt32BE(claimedSide, 4);
  const row = Buffer.from([0, ...Array(side).fill(colour).flat()]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(Buffer.concat(Array(side).fill(row)))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A camera's photo, drawn by Chromium: red on the left and blue on the right, with EXIF that turns it clockwise. */
export async function sidewaysPhoto(page, width, height) {
  const address = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      const context = canvas.getContext('2d');
      for (const [half, colour] of ['red', 'blue'].entries()) {
        context.fillStyle = colour;
        context.fillRect((half * size.width) / 2, 0, size.width / 2, size.height);
      }
      return canvas.toDataURL('image/jpeg');
    },
    { width, height },
  );
  const jpeg = Buffer.from(address.split(',')[1], 'base64');
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** A tone between two stretches of silence. */
export function toneSamples(seconds, silence = 0, volume = 0.3) {
  const samples = new Float32Array(Math.round((seconds + 2 * silence) * SAMPLE_RATE));
  const tone = Float32Array.from({ length: seconds * SAMPLE_RATE }, (_, at) => volume * Math.sin(at / 8));
  samples.set(tone, Math.round(silence * SAMPLE_RATE));
  return samples;
}

export const toneFile = (seconds) => Buffer.from(encodeWav(toneSamples(seconds)));
