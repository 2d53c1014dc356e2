// Loaded into a server under test. Its housekeeping runs often, and each SIGUSR2 moves its clock on.
const { now } = Date;
const { setInterval: every } = globalThis;
let ahead = Number(process.env.CLOCK_AHEAD_MS ?? 0);

Date.now = () => now() + ahead;
globalThis.setInterval = (work, ms) => every(work, Math.min(ms, 20));
process.on('SIGUSR2', () => {
  ahead += Number(process.env.CLOCK_LEAP_MS);
  setTimeout(() => console.error('The clock has leapt.'), 100);
});
