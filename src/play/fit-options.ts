import type { GameId } from '../games/catalogue.ts';
import type { OptionsOf } from '../games/games.ts';
import type { Entry } from '../words/entry.ts';
import { fitBingoOptions } from './bingo/fit-options.ts';

type Fitter<Options> = (options: Options, entries: readonly Entry[]) => Options;

const FITTERS: { readonly [Id in GameId]?: Fitter<OptionsOf<Id>> } = {
  // One length would leave out most of another list.
  bulls: ({ length: _, ...options }) => options,
  bingo: fitBingoOptions,
};

/** The options that were chosen for one list, without those that do not suit `entries`. */
export function fitOptions<Id extends GameId>(
  game: Id,
  options: OptionsOf<Id>,
  entries: readonly Entry[],
): OptionsOf<Id> {
  const fit: Fitter<OptionsOf<Id>> | undefined = FITTERS[game];
  return fit ? fit(options, entries) : options;
}
