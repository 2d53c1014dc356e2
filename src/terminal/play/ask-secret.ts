import type { Result } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { Display, Notice } from '../display/display.ts';
import { wrap } from '../display/layout.ts';
import { BadInput } from '../failure.ts';
import { gameTitle } from '../screens/screens.ts';
import { gameConfig } from './game-config.ts';

/** Has a second person type a secret until `deal` accepts one. Undefined if they leave instead. */
export async function askSecret(
  game: GameId,
  display: Display,
  deal: (secret: Record<string, string>) => Promise<Result<Session>>,
): Promise<Session | undefined> {
  const { option = '', question = '', takesClue } = gameConfig(game).secret ?? {};
  const ask = async (text: string, prompt: string, secret: boolean, notices: Notice[]) => {
    const title = gameTitle(game, ['set a secret']);
    await display.show({ title, body: ({ columns }) => wrap(text, columns), notices, prompt, secret });
    const line = await display.read();
    return line?.toLowerCase() === ':quit' ? undefined : line;
  };

  let notices: Notice[] = [];
  for (;;) {
    const secret = await ask(`${question} It will not show.`, 'Secret:', true, notices);
    if (secret === undefined) return undefined;
    let dealt = await deal({ [option]: secret });
    if (dealt.ok && takesClue) {
      const clue = await ask('Add a clue, or just press Enter.', 'Clue:', false, []);
      if (clue === undefined) return undefined;
      if (clue !== '') dealt = await deal({ [option]: secret, clue });
    }
    if (dealt.ok) return dealt.value;
    if (!display.attended) throw new BadInput(dealt.message);
    notices = [{ text: dealt.message, tone: 'refused' }];
  }
}
