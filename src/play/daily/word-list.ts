import type { Session } from '../../core/session.ts';
import { languageOfDaily } from './daily.ts';
import { dailyWord, dailyWordCount } from './words.ts';

const lists = new Map<string, readonly string[]>();

/**
 * The list in play for the coach, if `session` is a daily word in a language other than English. The coach has
 * a dictionary only for English, and without this list it would lose most days. It gives one array for each language.
 */
export async function dailyListOf(session: Session): Promise<readonly string[] | undefined> {
  const lang = languageOfDaily(session);
  if (!lang) return undefined;
  if (!lists.has(lang)) {
    const days = Array.from({ length: dailyWordCount(lang) }, (_, day) => dailyWord(day, lang));
    lists.set(
      lang,
      (await Promise.all(days)).flatMap(([word]) => word ?? []),
    );
  }
  return lists.get(lang);
}
