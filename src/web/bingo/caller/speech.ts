import * as v from 'valibot';
import type { BingoView } from '../../../games/bingo/rules.ts';
import { callText, describeWinners } from '../../../games/bingo/wording.ts';
import { nicknameOf } from '../../../play/bingo/nicknames.ts';
import { stored } from '../../storage/stored.ts';

const LETTERS_A_SECOND = 11;
/** A digit takes about as long to say as this many letters. */
const LETTERS_IN_DIGIT = 'seven';
/** Some voices never report their end, so none is waited for beyond this many times its expected length. */
const PATIENCE = 3;

let latest: { readonly at: number; readonly expectedMs: number } | undefined;

const schema = v.object({
  speak: v.optional(v.boolean(), true),
  /** A voice's URI, or empty for the device's own choice. */
  voice: v.optional(v.string(), ''),
  rate: v.optional(v.pipe(v.number(), v.minValue(0.1), v.maxValue(10)), 1),
  twice: v.optional(v.boolean(), false),
  nicknames: v.optional(v.boolean(), false),
});

export type VoiceSettings = v.InferOutput<typeof schema>;

export const voiceSettings = stored({
  name: 'voice',
  title: "Your choice of the caller's voice",
  format: 1,
  schema,
  fallback: v.getDefaults(schema),
});

/** Absent in some browsers. */
export function synthesiser(): SpeechSynthesis | undefined {
  return globalThis.speechSynthesis;
}

export function speaks({ lang }: SpeechSynthesisVoice, wanted: string): boolean {
  const language = (code: string) => code.toLowerCase().split(/[-_]/)[0];
  return language(lang) === language(wanted);
}

/** Call this inside the tap that starts a game: phones let a page speak only once a tap has. */
export function sayOpening(view: BingoView): void {
  say(`Eyes down for ${view.prizes[view.prize]?.title}.`, 'en');
}

/** Says the latest call. */
export function sayCall(view: BingoView): void {
  // Any voice can read numbers, each in its own language.
  if (view.called.length > 0) say(spokenCall(view), view.format.kind === 'words' ? view.lang : undefined);
}

/** Says whatever a hall should hear of the move from `before` to `view`. */
export function sayChange(
  view: BingoView,
  before: BingoView,
  describePrize: (prize: BingoView['prizes'][number]) => string = describeWinners,
): void {
  const closed = view.prizes.filter((prize, index) => prize.closed && !before.prizes[index]?.closed);
  const next = view.prizes.find((prize) => !prize.closed);
  if (view.called.length > before.called.length) sayCall(view);
  else if (view.called.length < before.called.length) hush();
  else if (closed.length > 0) {
    const results = closed.filter(({ winners }) => winners.length > 0).map((prize) => describePrize(prize));
    say([...results, next ? `Now for ${next.title}.` : 'That is the end of the game.'].join(' '), 'en');
  }
}

export function hush(): void {
  latest = undefined;
  const speech = synthesiser();
  if (speech?.speaking || speech?.pending) speech.cancel();
}

/** Whether a new call now would cut the voice short. Timers wait while it would. */
export function isTalking(): boolean {
  if (!latest) return false;
  const progress = (performance.now() - latest.at) / latest.expectedMs;
  return progress < (synthesiser()?.speaking ? PATIENCE : 1);
}

function spokenCall(view: BingoView): string {
  const { nicknames, twice } = voiceSettings.get();
  const call = callText(view);
  const nickname = nicknames && nicknameOf(view.called.at(-1));
  return `${nickname ? `${nickname}, ` : ''}${call}${twice ? `. ${call}` : ''}`;
}

export function say(text: string, lang: string | undefined): void {
  const { speak, voice: wanted, rate } = voiceSettings.get();
  const speech = synthesiser();
  if (!speak || !speech) return;
  try {
    const voices = speech.getVoices();
    // A voice on the device works offline, and keeps the words on the device.
    const local = voices.filter((voice) => voice.localService && speaks(voice, lang ?? 'en'));
    const voice =
      voices.find((known) => known.voiceURI === wanted && (!lang || speaks(known, lang))) ??
      local.find((known) => known.default) ??
      local[0];
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { rate, lang: voice?.lang ?? lang ?? 'en' }, voice && { voice });
    hush();
    speech.speak(utterance);
    const letters = text.replace(/[0-9]/g, LETTERS_IN_DIGIT).length;
    latest = { at: performance.now(), expectedMs: (1000 * letters) / LETTERS_A_SECOND / rate };
  } catch (error) {
    // The call is on the screen, so the game goes on without it.
    console.warn(error);
  }
}
