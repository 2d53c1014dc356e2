import { joinLink } from '../../../rooms/room-code.ts';
import { isOnlyOnThisComputer } from '../../address.ts';

const isNumeric = (link: string) => /^([\d.]+|\[.*\])$/.test(new URL(link).hostname);

/**
 * The links that phones might reach, the most likely first: a name that the server was given, the address
 * of the host's own page, and then the server's adapters, which mislead inside a container.
 */
export function linksForPhones(serverLinks: readonly string[], page: string, code: string): string[] {
  const named = serverLinks.filter((link) => !isNumeric(link));
  return [...new Set([...named, joinLink(page, code), ...serverLinks])].filter(
    (link) => !isOnlyOnThisComputer(link),
  );
}

/** What someone without a camera types. */
export function shortAddress(link: string): string {
  const { host, pathname } = new URL(link);
  return host + pathname.replace(/\/$/, '');
}
