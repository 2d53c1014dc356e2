// The simple ways to play, as peers for the solvers. They share no code with them but the rules.
import { score } from '../../src/games/bulls/score.ts';
import { kindAt, type Tile } from '../../src/games/ghosts/board.ts';

function parts<Item>(
  items: readonly Item[],
  replyOf: (item: Item) => string | number,
): Map<string | number, Item[]> {
  const groups = new Map<string | number, Item[]>();
  for (const item of items) {
    const reply = replyOf(item);
    if (!groups.get(reply)?.push(item)) groups.set(reply, [item]);
  }
  return groups;
}

function best<Item>(items: readonly Item[], merit: (item: Item) => number): Item {
  const merits = items.map(merit);
  return items[merits.indexOf(Math.max(...merits))] as Item;
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

/** Guesses over all `codes`, playing the one whose reply has most entropy, and among equals one that may win. */
export function entropyTotal(codes: readonly string[]): number {
  const symbols = codes.map((code) => [...code]);
  const length = symbols[0]?.length ?? 0;
  const win = length * (length + 1);
  const table = symbols.map(() => new Uint8Array(codes.length));
  symbols.forEach((guess, row) => {
    for (let column = 0; column <= row; column++) {
      const { bulls, cows } = score(symbols[column] as string[], guess);
      (table[row] as Uint8Array)[column] = (table[column] as Uint8Array)[row] = bulls * (length + 1) + cows;
    }
  });
  const sizes = new Int32Array(win + 1);

  function total(secrets: readonly number[]): number {
    if (secrets.length <= 2) return secrets.length * 2 - 1;
    const replies = best(table, (row) => {
      sizes.fill(0);
      for (const secret of secrets) (sizes[row[secret] as number] as number)++;
      let merit = (sizes[win] as number) * 1e-6;
      for (const size of sizes) if (size > 1) merit -= size * Math.log(size);
      return merit;
    });
    const left = [...parts(secrets, (secret) => replies[secret] as number)].filter(
      ([reply]) => reply !== win,
    );
    return secrets.length + sum(left.map(([, part]) => total(part)));
  }
  return total(codes.map((_, index) => index));
}

/** Flips over all `boards`, playing the tile most likely to hide a ghost. */
export function likeliestTileTotal(
  boards: readonly (readonly Tile[])[],
  tiles: readonly Tile[],
  ghosts: number,
): number {
  if (ghosts === 0) return 0;
  const tile = best(tiles, (one) => boards.filter((board) => kindAt(one, board) === 'ghost').length);
  const others = tiles.filter((other) => other !== tile);
  const replies = [...parts(boards, (board) => kindAt(tile, board))];
  return (
    boards.length +
    sum(replies.map(([kind, part]) => likeliestTileTotal(part, others, ghosts - Number(kind === 'ghost'))))
  );
}

/** Words lost, playing the letter that is in most of the words that fit. */
export function commonestLetterLosses(words: readonly string[], lives: number): number {
  function lost(fitting: readonly string[], left: number, letters: readonly string[]): number {
    if (left === 0) return fitting.length;
    if (fitting.length === 1) return 0;
    const letter = best(letters, (one) => fitting.filter((word) => word.includes(one)).length);
    const others = letters.filter((other) => other !== letter);
    const replies = [...parts(fitting, (word) => [...word].map((one) => Number(one === letter)).join(''))];
    return sum(
      replies.map(([places, part]) => lost(part, `${places}`.includes('1') ? left : left - 1, others)),
    );
  }
  return sum(
    [...parts(words, (word) => word.length).values()].map((part) =>
      lost(part, lives, [...'abcdefghijklmnopqrstuvwxyz']),
    ),
  );
}
