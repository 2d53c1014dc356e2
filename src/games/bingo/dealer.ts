import { seededRandom } from '../../core/random.ts';
import { MAX_CARDS } from './card-id.ts';
import type { Format } from './format.ts';
import { drawLayouts, type Layout } from './layouts.ts';

/** Deals the layouts of one series in order and skips repeats, so card n is the same however many are dealt. */
export interface Dealer {
  readonly dealt: number;
  /** The layout of card `number`, from 1. */
  layout(number: number): ArrayLike<number>;
}

/** Dealing fewer cards than this again takes too little time to be worth the memory. */
const MIN_CACHED_CARDS = 1001;
const MAX_CACHED_CARDS = 2 * MAX_CARDS;

/** Long series, least recently used first. Each game on a series opens it again. */
const cache = new Map<string, Dealer>();

export function dealerFor(format: Format, key: number, game: number): Dealer {
  const id = [key, game, format.kind, format.balls, format.rows, format.freeCentre].join();
  const cached = cache.get(id);
  return cached ? remember(id, cached) : createDealer(id, format, game > 1 ? `${key}/${game}` : String(key));
}

function remember(id: string, dealer: Dealer): Dealer {
  cache.delete(id);
  cache.set(id, dealer);
  let cards = [...cache.values()].reduce((sum, { dealt }) => sum + dealt, 0);
  for (const [oldest, { dealt }] of cache) {
    if (cards <= MAX_CACHED_CARDS) break;
    cache.delete(oldest);
    cards -= dealt;
  }
  return dealer;
}

/** Cards with the same numbers always tie on a full house, so they count as repeats where there are enough. */
function fingerprint({ kind }: Format, layout: Layout): string {
  if (kind === 'words') return layout.join();
  return Reflect.apply(String.fromCharCode, null, kind === 25 ? layout : new Uint8Array(layout).sort());
}

function createDealer(id: string, format: Format, seed: string): Dealer {
  // i18n-ignore: the name of a random stream, which printed cards depend on.
  const random = seededRandom(seed, `series ${format.kind}`);
  const places = format.rows * format.columns;
  // All cards in one block, which takes a fraction of the memory of an array each.
  let layouts = new Uint32Array(0);
  const seen = new Set<string>();

  function dealMore(): void {
    const drawn = drawLayouts(format, random);
    const prints = drawn.map((layout) => fingerprint(format, layout));
    if (prints.some((print) => seen.has(print))) return;
    for (const print of prints) seen.add(print);
    const size = (dealer.dealt + drawn.length) * places;
    if (layouts.length < size) {
      const earlier = layouts;
      layouts = new Uint32Array(2 * size);
      layouts.set(earlier);
    }
    for (const layout of drawn) layouts.set(layout, places * dealer.dealt++);
  }

  const dealer = {
    dealt: 0,
    layout(number: number) {
      const before = dealer.dealt;
      while (dealer.dealt < number) dealMore();
      const blocks = (cards: number) => Math.floor(cards / MIN_CACHED_CARDS);
      if (blocks(dealer.dealt) > blocks(before)) remember(id, dealer);
      return layouts.subarray((number - 1) * places, number * places);
    },
  };
  return dealer;
}
