import * as v from 'valibot';
import { patternTitle } from '../../../games/bingo/patterns.ts';
import { type BingoView, currentPrize, type PrizeView } from '../../../games/bingo/view.ts';
import { describeNextPrize } from '../../../games/bingo/wording.ts';
import { currentLocale } from '../../../i18n/locale.ts';
import { msg, t } from '../../../i18n/messages.ts';
import { spokenCall, spokenSentences } from '../../../play/bingo/spoken.ts';
import { automaticVoice, canCall } from '../../speech/choose-voice.ts';
import { cancelSpeech, synthesiser } from '../../speech/synthesiser.ts';
import { stored } from '../../storage/stored.ts';
import { callPlayer } from './call-player.ts';

const LETTERS_PER_SECOND = 11;
/** A digit takes about as long to say as this many letters. */
const LETTERS_IN_DIGIT = 5;
/** Some voices never report their end, so none is waited for beyond this many times its expected length. */
const MAX_OVERRUN = 3;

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
  title: msg("Caller's voice"),
  format: 1,
  schema,
  fallback: v.getDefaults(schema),
});

/** Call this inside the tap that starts a game: phones let a page speak only once a tap has. */
export function sayOpening(view: BingoView): void {
  announce(t('Eyes down for {pattern}.', { pattern: patternTitle(currentPrize(view).pattern) }));
}

export function sayBingo(): void {
  announce(t('Bingo!'));
}

function announce(...sentences: string[]): void {
  say((lang) => spokenSentences(sentences, lang), currentLocale());
}

/** Says the latest call. */
export function sayCall(view: BingoView): void {
  const [ball, player] = [view.called.at(-1), callPlayer.get()];
  if (ball === undefined) return;
  // A picture without a clue has nothing to say but its answer.
  if (player || (view.byPicture && !view.clues?.at(-1))) {
    stopSpeaking();
    player?.play(ball);
    return;
  }
  say(
    (lang) => spokenCall(view, lang, voiceSettings.get()),
    view.format.kind === 'words' ? view.lang : undefined,
  );
}

/** Says whatever a hall should hear of the move from `before` to `view`. */
export function sayChange(
  view: BingoView,
  before: BingoView,
  describePrize: (prize: PrizeView) => string,
): void {
  const given = view.prizes.find((prize, index) => prize.closed && !before.prizes[index]?.closed);
  if (view.called.length < before.called.length) stopSpeaking();
  else if (view.called.at(-1) !== before.called.at(-1)) sayCall(view);
  else if (given) {
    const next = currentPrize(view).closed ? t('That is the end of the game.') : describeNextPrize(view);
    announce(...(given.winners.length > 0 ? [describePrize(given)] : []), next);
  }
}

export function stopSpeaking(): void {
  latest = undefined;
  callPlayer.get()?.stop();
  cancelSpeech();
}

/** Whether a new call now would cut the voice short. Timers wait while it would. */
export function isTalking(): boolean {
  if (callPlayer.get()?.isPlaying()) return true;
  if (!latest) return false;
  const progress = (performance.now() - latest.at) / latest.expectedMs;
  return progress < (synthesiser()?.speaking ? MAX_OVERRUN : 1);
}

/** `lang` is that of the text, or nothing for numbers. `textFor` is given the language of the voice that is used. */
export function say(textFor: (voiceLang: string) => string, lang: string | undefined): void {
  const { speak, voice: wanted, rate } = voiceSettings.get();
  const speech = synthesiser();
  if (!speak || !speech) return;
  try {
    const voices = speech.getVoices();
    const voice =
      voices.find((known) => known.voiceURI === wanted && canCall(known, lang)) ??
      automaticVoice(voices, lang ?? currentLocale(), navigator.languages);
    const voiceLang = voice?.lang ?? lang ?? currentLocale();
    const text = textFor(voiceLang);
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { rate, lang: voiceLang }, voice && { voice });
    stopSpeaking();
    speech.speak(utterance);
    const letters = text.replace(/[0-9]/g, '_'.repeat(LETTERS_IN_DIGIT)).length;
    latest = { at: performance.now(), expectedMs: (1000 * letters) / LETTERS_PER_SECOND / rate };
  } catch (error) {
    // The call is on the screen, so the game goes on without it.
    console.warn(error);
  }
}
