// Preloaded by bench/arena.ts. Child processes are not counted.
process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  require('node:fs').writeSync(2, `cpu ${(user + system) / 1e6}\n`);
});
