import { sessionFromCode, splitCode } from '../../core/puzzle-code.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { dealSession } from '../../core/session.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { dailyDeal, hasDaily } from '../../play/daily/daily.ts';
import { hashFor } from '../address.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { singleGame } from './dealing.ts';
import type { Opened } from './opening.ts';
import { openSlot } from './saved-game.ts';

// A code's body opens with its checksum, so its start tells it from others.
const CODE_START = 32;

export function openChallenge<Id extends GameId>(kit: GameUi<Id>, code: string): Result<Opened<Id>> {
  const parts = splitCode(code);
  if (!parts.ok) return parts;
  const session = sessionFromCode(kit.game, code);
  if (!session.ok) return session;
  const slot = openSlot(kit, `code.${parts.value.body.slice(0, CODE_START)}`);
  if (!slot.get()) slot.set(singleGame(kit.id, session.value));
  return ok({ slot, single: 'Challenge' });
}

export async function openDaily<Id extends GameId>(
  kit: GameUi<Id>,
  asked: string | null,
): Promise<Result<Opened<Id>>> {
  const { id } = kit;
  if (!hasDaily(id)) return refuse('no-daily', `${CATALOGUE[id].title()} has no daily puzzle.`);
  const today = localDate(new Date());
  // The tab remembers its day, so that a reload after midnight keeps a game that was begun before it.
  const begun: unknown = history.state?.daily;
  const isStillOn =
    typeof begun === 'string' && openSlot(kit, `daily.${begun}`).get()?.session.status === 'playing';
  const date = asked || (isStillOn ? begun : today);
  const daily = await dailyDeal(id, date);
  if (!daily.ok) return daily;
  if (date > today) return refuse('not-yet', `The puzzle for ${date} opens on that day.`);
  const session = dealSession(kit.game, daily.value.options, daily.value.meta);
  if (!session.ok) return session;
  const slot = openSlot(kit, `daily.${date}`);
  if (!slot.get()) slot.set(singleGame(kit.id, session.value));
  if (!asked)
    slot.subscribe(
      () => location.hash.startsWith(hashFor(`${id}?daily`)) && history.replaceState({ daily: date }, ''),
    );
  return ok({ slot, single: 'Daily puzzle' });
}
