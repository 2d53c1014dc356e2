import * as v from 'valibot';
import { nicknameOf } from '../../games/bingo/nicknames.ts';
import type { BingoView } from '../../games/bingo/rules.ts';
import { callText, describeWinners } from '../../games/bingo/wording.ts';
import { stored } from '../storage/stored.ts';

const LETTERS_A_SECOND = 11;
/** A digit takes about as long to say as this many letters. */
const LETTERS_IN_DIGIT = 'seven';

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

/** Absent in some browsers. Nothing waits for it, because some voices never report their end. */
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
export function sayChange(view: BingoView, before: BingoView): void {
  const closed = view.prizes.filter((prize, index) => prize.closed && !before.prizes[index]?.closed);
  const next = view.prizes.find((prize) => !prize.closed);
  if (view.called.length > before.called.length) sayCall(view);
  else if (view.called.length < before.called.length) hush();
  else if (closed.length > 0) {
    const results = closed.filter(({ winners }) => winners.length > 0).map(describeWinners);
    say([...results, next ? `Now for ${next.title}.` : 'That is the end of the game.'].join(' '), 'en');
  }
}

export function hush(): void {
  const speech = synthesiser();
  if (speech?.speaking || speech?.pending) speech.cancel();
}

/** About how long the latest call takes to say, so that a timer does not cut it short. */
export function secondsToSay(view: BingoView): number {
  const { speak, rate } = voiceSettings.get();
  if (!speak || !synthesiser()) return 0;
  return spokenCall(view).replace(/[0-9]/g, LETTERS_IN_DIGIT).length / LETTERS_A_SECOND / rate;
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
  } catch (error) {
    // The call is on the screen, so the game goes on without it.
    console.warn(error);
  }
}
