import type { Random } from '../core/random.ts';

// No vowels, so that a code spells no word, and no digits, so that a phone keeps one keyboard.
// i18n-ignore: an alphabet
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${LETTERS}]{${CODE_LENGTH}}$`);

export function drawRoomCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => LETTERS[random.below(LETTERS.length)]).join('');
}

/** Reads a code typed in any case, with or without spaces and hyphens. */
export function readRoomCode(text: string): string | undefined {
  const code = text.replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : undefined;
}

/** The link that players open. The code stays behind the `#`, out of proxies' logs. */
export function joinLink(address: string, code: string): string {
  return `${address.replace(/\/*(#.*)?$/, '')}/#/join/${code}`;
}

/** Splits a link into its address and code. A bare address has no code. */
export function readJoinLink(link: string): { address: string; code: string | undefined } {
  const [address = '', route = ''] = link.trim().split('#');
  return { address, code: /^\/join\/([^/?]+)/.exec(route)?.[1] };
}
