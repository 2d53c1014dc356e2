import type { Result } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import { localize, t } from '../../i18n/messages.ts';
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
  const config = gameConfig(game).secret;
  if (!config) return undefined;
  const { option, takesClue } = config;
  const question = `${localize(config.question)} ${t('It will not show.')}`;
  const ask = async (text: string, prompt: string, secret: boolean, notices: Notice[]) => {
    const title = gameTitle(game, [t('set a secret')]);
    await display.show({ title, body: ({ columns }) => wrap(text, columns), notices, prompt, secret });
    const line = await display.read();
    return line?.toLowerCase() === ':quit' ? undefined : line;
  };

  let notices: Notice[] = [];
  for (;;) {
    const secret = await ask(question, t('Secret:'), true, notices);
    if (secret === undefined) return undefined;
    let dealt = await deal({ [option]: secret });
    if (dealt.ok && takesClue) {
      const clue = await ask(t('Add a clue, or just press Enter.'), t('Clue:'), false, []);
      if (clue === undefined) return undefined;
      if (clue !== '') dealt = await deal({ [option]: secret, clue });
    }
    if (dealt.ok) return dealt.value;
    if (!display.attended) throw new BadInput(localize(dealt));
    notices = [{ text: localize(dealt), tone: 'refused' }];
  }
}
