// Preloaded into one run of the command. At its end, the bytecode holds every function that it called.
const { writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');

process.on('exit', () => {
  const { cacheFile, script } = require(join(dirname(process.argv[1]), 'load-cached.cjs')).loaded;
  writeFileSync(cacheFile, script.createCachedData());
});
