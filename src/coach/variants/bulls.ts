import { bulls } from '../../games/bulls/rules.ts';
import { bullsAdversary } from './bulls-adversary.ts';
import { bullsHard } from './bulls-hard.ts';
import { bullsLogic } from './bulls-logic.ts';
import { parseWithPreset } from './bulls-options.ts';
import { combine } from './combine.ts';

export const bullsWithVariants = combine<typeof bulls>(
  {
    ...bulls,
    parseOptions: parseWithPreset,
    deal: (options, chance) => (options.hard ? bullsHard : bulls).deal(options, chance),
  },
  { adversary: bullsAdversary, logic: bullsLogic, hard: bullsHard },
);
