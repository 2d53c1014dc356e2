// Copied into the built command. It loads a chunk with the bytecode that the build saved beside it.
// Under another Node or on another system there is no such file, and the source is compiled as usual.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

// Bytecode is not portable between systems, and a package or a release folder may run on another.
const cacheFor = (file) => `${file}.${process.platform}-${process.arch}-${process.version}.cache`;

function readCache(file) {
  try {
    return readFileSync(cacheFor(file));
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
  exports.loaded = { cacheFile: cacheFor(file), script };
  return chunk.exports;
};
