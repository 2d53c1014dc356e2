// Loaded into each server that is measured, to say what it has used.
const MEGABYTE = 2 ** 20;

process.on('message', ({ collect }) => {
  if (collect) globalThis.gc();
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const { heapUsed, external } = collect ? process.memoryUsage() : {};
  process.send({
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    peakMb: maxRSS / 1024,
    heldMb: (heapUsed + external) / MEGABYTE,
  });
});
// It must not outlive a benchmark that has died, nor be kept alive by this channel.
process.on('disconnect', () => process.exit());
process.channel.unref();
