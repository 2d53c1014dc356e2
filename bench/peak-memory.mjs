import { readFileSync } from 'node:fs';

/**
 * The most memory that this process has held, in MB. On Linux, `maxRSS` starts from the parent's size at the fork,
 * which would hide any smaller figure.
 */
export function peakMegabytes() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS / 1024;
  const [, kilobytes] = /^VmHWM:\s*(\d+) kB/m.exec(readFileSync('/proc/self/status', 'utf8'));
  return Number(kilobytes) / 1024;
}
