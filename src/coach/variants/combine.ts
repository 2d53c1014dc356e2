import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { refuse } from '../../core/result.ts';
import { oneOf } from '../../core/validate.ts';
import type { GameId } from '../../games/catalogue.ts';
import { VARIANTS } from '../../games/variants.ts';
import { msg } from '../../i18n/messages.ts';
import { splitFields } from './fields.ts';

/** The game with its variants. Its `parseOptions` reads the options of any of them. */
export function combine<G extends Game>(plain: G, variants: NonNullable<G['variants']>): G {
  const own = {
    variant: v.optional(oneOf(msg('The variant'), VARIANTS[plain.id as GameId])),
    difficulty: v.optional(v.unknown()),
  };
  return {
    ...plain,
    variants,
    parseOptions(input) {
      const fields = splitFields(own, input, 'bad-option');
      if (!fields.ok) return fields;
      const { variant, difficulty } = fields.value.own;
      if (variant) return variants[variant]?.parseOptions(input);
      return difficulty === undefined
        ? plain.parseOptions(fields.value.rest)
        : refuse('bad-option', msg('Only a logic puzzle has a difficulty. Set the variant to "logic".'));
    },
  };
}
