const RATE = 8000;

function chunk(name, body) {
  const head = Buffer.alloc(8);
  head.write(name);
  head.writeUInt32LE(body.length, 4);
  return Buffer.concat([head, body, Buffer.alloc(body.length % 2)]);
}

/** A WAV file of a steady tone, with its title and artist as RIFF tags. */
export function toneFile(name, { title, artist, hertz = 440, seconds = 8 }) {
  // PCM, mono, 8 bits.
  const format = Buffer.alloc(16);
  format.writeUInt16LE(1, 0);
  format.writeUInt16LE(1, 2);
  format.writeUInt32LE(RATE, 4);
  format.writeUInt32LE(RATE, 8);
  format.writeUInt16LE(1, 12);
  format.writeUInt16LE(8, 14);
  const samples = Buffer.from(
    Array.from(
      { length: RATE * seconds },
      (_, at) => 128 + 100 * Math.sin((2 * Math.PI * hertz * at) / RATE),
    ),
  );
  const tags = [
    Buffer.from('INFO'),
    chunk('INAM', Buffer.from(`${title}\0`)),
    chunk('IART', Buffer.from(`${artist}\0`)),
  ];
  const parts = [
    Buffer.from('WAVE'),
    chunk('fmt ', format),
    chunk('LIST', Buffer.concat(tags)),
    chunk('data', samples),
  ];
  return { name, mimeType: 'audio/wav', buffer: chunk('RIFF', Buffer.concat(parts)) };
}
