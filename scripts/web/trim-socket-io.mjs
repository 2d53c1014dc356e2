// Rooms send only JSON, over WebSocket or long polling. This leaves socket.io's WebTransport and binary
// packets out of the browser app. The build fails if an upgrade moves one of the files.

const UNUSED = '() => { throw new Error("Binary packets are not supported."); }';
const REPLACEMENTS = {
  'engine.io-client/build/esm/transports/webtransport.js': 'export const WT = undefined;',
  'socket.io-parser/build/esm/is-binary.js': 'export const isBinary = () => false, hasBinary = isBinary;',
  'socket.io-parser/build/esm/binary.js': `export const deconstructPacket = ${UNUSED}, reconstructPacket = deconstructPacket;`,
  'engine.io-parser/build/esm/contrib/base64-arraybuffer.js': `export const decode = ${UNUSED};`,
};

export function trimSocketIo() {
  const remaining = new Set(Object.keys(REPLACEMENTS));
  return {
    name: 'trim-socket-io',
    enforce: 'pre',
    apply: 'build',
    load: {
      filter: { id: /node_modules\/(engine|socket)\.io-/ },
      handler(id) {
        const file = id.split('node_modules/').at(-1);
        remaining.delete(file);
        return REPLACEMENTS[file];
      },
    },
    buildEnd(error) {
      if (!error && remaining.size > 0) this.error(`socket.io no longer has ${[...remaining].join(', ')}.`);
    },
  };
}
