interface Member {
  team?: number;
}

/** Keeps a room's teams even. Teams are numbered from 1. */
export class Teams {
  #sizes: number[] = [];

  /** 0 until a game has had teams. */
  get count(): number {
    return this.#sizes.length;
  }

  deal(count: number, seats: readonly Member[]): void {
    this.#sizes = Array(count).fill(0);
    for (const seat of seats) this.add(seat);
  }

  /** A newcomer joins the smallest team. */
  add(seat: Member, team = this.#sizes.indexOf(Math.min(...this.#sizes)) + 1): void {
    if (this.count === 0) return;
    seat.team = team;
    this.#resize(team, 1);
  }

  /** The seat keeps its `team`, for the report. */
  remove({ team }: Member): void {
    if (team !== undefined) this.#resize(team, -1);
  }

  #resize(team: number, change: number): void {
    this.#sizes[team - 1] = (this.#sizes[team - 1] ?? 0) + change;
  }
}
