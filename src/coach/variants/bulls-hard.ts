import * as v from 'valibot';
import type { Game, Step } from '../../core/game.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { pegsOf } from '../../games/bulls/presets.ts';
import type { BullsOptions, BullsPuzzle } from '../../games/bulls/puzzle.ts';
import { type BullsState, type BullsView, bulls } from '../../games/bulls/rules.ts';
import { score } from '../../games/bulls/score.ts';
import { msg } from '../../i18n/messages.ts';
import { characters } from '../../words/alphabet.ts';
import { splitFields } from './fields.ts';

/** A move of the plain game, unless an earlier score shows that the guess cannot be the secret. */
export function playHard(state: BullsState, move: string): Result<Step<BullsState>> {
  const step = bulls.play(state, move);
  if (!step.ok) return step;
  const guess = step.value.move;
  for (const [index, earlier] of state.guesses.entries()) {
    const would = score(characters(guess), characters(earlier.guess));
    if (would.bulls === earlier.bulls && would.cows === earlier.cows) continue;
    return refuse(
      'ruled-out',
      pegsOf(state.rules.symbols)
        ? msg(
            'Hard mode: those pegs cannot be the secret, because guess {number} would then have scored {bulls, plural, one {# bull} other {# bulls}}, {cows, plural, one {# cow} other {# cows}}.',
            { number: index + 1, bulls: would.bulls, cows: would.cows },
          )
        : msg(
            'Hard mode: {guess} cannot be the secret, because {earlier} would then have scored {bulls, plural, one {# bull} other {# bulls}}, {cows, plural, one {# cow} other {# cows}}.',
            { guess, earlier: earlier.guess, bulls: would.bulls, cows: would.cows },
          ),
    );
  }
  return step;
}

/** Hard mode is an option of the plain game, but its puzzles name it as a variant, so that it loads on demand. */
export const bullsHard: Game<BullsOptions, BullsView, never, BullsPuzzle & { variant: 'hard' }, BullsState> =
  {
    ...bulls,
    deal(options, chance) {
      const plain = bulls.deal(options, chance);
      return plain.ok ? ok({ ...plain.value, variant: 'hard' }) : plain;
    },
    parsePuzzle(input) {
      const fields = splitFields({ variant: v.literal('hard') }, input, 'damaged');
      const plain = fields.ok ? bulls.parsePuzzle(fields.value.rest) : fields;
      return plain.ok ? ok({ ...plain.value, variant: 'hard' }) : plain;
    },
    play: playHard,
    view: (state) => ({ ...bulls.view(state), hard: true }),
  };
