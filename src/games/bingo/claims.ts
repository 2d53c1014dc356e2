/** A card, and the call that completed it, both counted from 1. */
export interface Win {
  readonly card: number;
  readonly call: number;
}

export interface Claim extends Win {
  /** How many calls had been made, so that the claim can be judged again if one is changed. */
  readonly madeAfter: number;
  /** How many calls came before the card was dealt. They do not mark it. */
  readonly missedCalls?: number;
}

/** An immutable set of claims. They are grouped by card number, so adding one copies only its group. */
export interface ClaimSet {
  readonly groups: readonly (readonly Claim[] | undefined)[];
  /** The earliest call among the claims, or null if there are none. */
  readonly earliest: number | null;
}

const GROUP_SIZE = 256;

export const NO_CLAIMS: ClaimSet = { groups: [], earliest: null };

const groupOf = (card: number) => Math.floor(card / GROUP_SIZE);

export function withClaim({ groups, earliest }: ClaimSet, claim: Claim): ClaimSet {
  const changed = [...groups];
  changed[groupOf(claim.card)] = [...(groups[groupOf(claim.card)] ?? []), claim];
  return { groups: changed, earliest: Math.min(earliest ?? claim.call, claim.call) };
}

export function claimSetOf(claims: readonly Claim[]): ClaimSet {
  return claims.reduce(withClaim, NO_CLAIMS);
}

export function claimOf({ groups }: ClaimSet, card: number): Claim | undefined {
  return groups[groupOf(card)]?.find((claim) => claim.card === card);
}

export function allClaims({ groups }: ClaimSet): Claim[] {
  return groups.flatMap((group) => group ?? []);
}

/** The cards completed on the earliest call share a prize, whoever claimed first. */
export function winnersOf(claims: ClaimSet): Win[] {
  return allClaims(claims)
    .filter(({ call }) => call === claims.earliest)
    .map(({ card, call }) => ({ card, call }))
    .sort((a, b) => a.card - b.card);
}
