// Cards share one draw, so they do not win independently. They do once it is known how many balls of
// each lane are out. A "state" is one such set of counts, written as a number with a digit for each lane.

/** How a card is filled: each lane's places take different balls at random from that lane's own. */
export interface Lanes {
  readonly count: number;
  readonly ballsEach: number;
  of(place: number): number;
}

export interface Chances {
  /** At index n, the chance that some card has won within n calls. */
  readonly byCall: number[];
  /** The chance that the first win is shared. */
  readonly tie: number;
}

const MAX_PLACES = 27;

export function exactChances(lanes: Lanes, terms: ReadonlyMap<number, number>, cards: number): Chances {
  const balls = lanes.count * lanes.ballsEach;
  const base = lanes.ballsEach + 1;
  const won = oneCardByState(lanes, terms);
  const laneWays = logBinomials(lanes.ballsEach);
  const allWays = logBinomials(balls);
  const byCall = new Array<number>(balls + 1).fill(0);
  let soleWinner = 0;

  for (let state = 1; state < won.length; state++) {
    const wins = won[state] ?? 0;
    let calls = 0;
    let ways = 0;
    // Over the lanes that the last ball may have come from: the chance that it completed a given card.
    let completed = 0;
    for (let step = 1, rest = state; step < won.length; step *= base, rest = (rest / base) | 0) {
      const out = rest % base;
      calls += out;
      ways += laneWays[out] ?? 0;
      if (out > 0) completed += out * (wins - (won[state - step] ?? 0));
    }
    const likelihood = Math.exp(ways - (allWays[calls] ?? 0));
    const othersWait = (1 - wins) ** (cards - 1);
    byCall[calls] = (byCall[calls] ?? 0) + likelihood * (1 - othersWait * (1 - wins));
    soleWinner += likelihood * cards * (completed / calls) * othersWait;
  }
  return { byCall, tie: 1 - soleWinner };
}

/** One card's chance of showing the pattern, in every state. */
function oneCardByState(lanes: Lanes, terms: ReadonlyMap<number, number>): Float64Array {
  const sizes = Math.min(lanes.ballsEach, MAX_PLACES) + 1;
  const base = lanes.ballsEach + 1;
  // The terms start out gathered by how many places they need in each lane.
  let table = new Float64Array(sizes ** lanes.count);
  for (const [places, weight] of terms) {
    let index = 0;
    for (let place = 0; place < MAX_PLACES; place++) {
      if (places & (1 << place)) index += sizes ** lanes.of(place);
    }
    table[index] = (table[index] ?? 0) + weight;
  }
  // Each pass turns the lowest digit from "places needed" into "balls out", and moves it to the top.
  for (let lane = 0; lane < lanes.count; lane++) {
    const others = table.length / sizes;
    const next = new Float64Array(others * base);
    for (let out = 0; out < base; out++) {
      let allMarked = 1;
      for (let needed = 0; needed < sizes && needed <= out; needed++) {
        for (let rest = 0; rest < others; rest++) {
          const at = out * others + rest;
          next[at] = (next[at] ?? 0) + allMarked * (table[rest * sizes + needed] ?? 0);
        }
        allMarked *= (out - needed) / (lanes.ballsEach - needed);
      }
    }
    table = next;
  }
  for (let state = 0; state < table.length; state++) table[state] = Math.min(1, table[state] ?? 0);
  return table;
}

/** The logarithms of "total choose 0" to "total choose total", which would overflow as they are. */
function logBinomials(total: number): number[] {
  const logs = [0];
  for (let chosen = 0; chosen < total; chosen++) {
    logs.push((logs[chosen] ?? 0) + Math.log((total - chosen) / (chosen + 1)));
  }
  return logs;
}
