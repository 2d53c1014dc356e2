const PODIUM_RANKS = 3;

/** For players and teams alike. Nobody is shown for solving nothing, or for coming last behind another. */
export function earnsPodium(rank: number, solved: number, lastRank: number): boolean {
  return solved > 0 && rank <= PODIUM_RANKS && (rank === 1 || rank < lastRank);
}
