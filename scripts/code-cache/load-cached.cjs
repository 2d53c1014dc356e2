// Copied into the built command. It loads a chunk with the bytecode that the build saved beside it.
// V8 rejects bytecode from another version of Node, and then compiles the source as usual.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

function readCache(file) {
  try {
    return readFileSync(`${file}.cache`);
  } catch {
    return undefined;
  }
}

exports.load = (name) => {
  const file = require.resolve(name);
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, 'utf8')}\n})`;
  const script = new Script(source, { filename: file, cachedData: readCache(file) });
  const chunk = new module.constructor(file, module);
  // Chunks that load later must share this one's state.
  require.cache[file] = chunk;
  script.runInThisContext()(chunk.exports, require, chunk, file, __dirname);
  chunk.loaded = true;
  exports.loaded = { file, script };
  return chunk.exports;
};
