// Loaded into each server that is measured, to say what it has used.
import { subscribe } from 'node:diagnostics_channel';
import { peakMegabytes } from '../peak-memory.mjs';

const MEGABYTE = 2 ** 20;

let connections = 0;
const countDown = () => connections--;
subscribe('net.server.socket', ({ socket }) => {
  connections++;
  socket.once('close', countDown);
});

process.on('message', ({ collect }) => {
  if (collect) globalThis.gc();
  const { userCPUTime, systemCPUTime } = process.resourceUsage();
  const { heapUsed, external } = collect ? process.memoryUsage() : {};
  process.send({
    connections,
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    peakMb: peakMegabytes(),
    heldMb: (heapUsed + external) / MEGABYTE,
  });
});
// It must not outlive a benchmark that has died, nor be kept alive by this channel.
process.on('disconnect', () => process.exit());
process.channel.unref();
