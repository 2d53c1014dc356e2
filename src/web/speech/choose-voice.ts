import { currentLocale } from '../../i18n/locale.ts';
import { baseLanguage, matchLocale } from '../../i18n/supported-locales.ts';

/** The fields of a `SpeechSynthesisVoice` that the choice depends on. */
interface VoiceInfo {
  readonly name: string;
  readonly voiceURI: string;
  readonly lang: string;
  readonly localService: boolean;
  readonly default: boolean;
}

// Apple's joke and robot voices. Their names are translated, so the URI is matched too.
const NOVELTY_URI = /^com\.apple\.(eloquence\.|speech\.synthesis\.voice\.(?!Alex$|[a-z]))/;
const NOVELTY_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( \(|$)/;

const normalised = (tag: string) => tag.toLowerCase().replace('_', '-');

export function speaksLanguage({ lang }: VoiceInfo, wanted: string): boolean {
  return baseLanguage(lang) === baseLanguage(wanted);
}

/**
 * Whether a voice may call words in `lang`, or with no `lang`, numbers. Numbers follow the interface. English is
 * also the interface for languages that Parlour lacks, so there a Welsh or Polish voice may call in its own.
 */
export function canCall(voice: VoiceInfo, lang: string | undefined): boolean {
  if (speaksLanguage(voice, lang ?? currentLocale())) return true;
  return !lang && currentLocale() === 'en' && !matchLocale([voice.lang]);
}

/**
 * The best voice on the device for a language. Such a voice works offline, and sends the words nowhere.
 * `preferredTags` are the browser's languages, which give the accent.
 */
export function automaticVoice<Voice extends VoiceInfo>(
  voices: readonly Voice[],
  lang: string,
  preferredTags: readonly string[],
): Voice | undefined {
  const candidates = voices.filter(
    (voice) =>
      voice.localService &&
      speaksLanguage(voice, lang) &&
      !NOVELTY_URI.test(voice.voiceURI) &&
      !NOVELTY_NAME.test(voice.name),
  );
  // Safari marks every voice as the default.
  const defaults = candidates.filter((voice) => voice.default);
  if (defaults.length === 1) return defaults[0];
  const accents = preferredTags.flatMap((tag) =>
    candidates.filter((voice) => normalised(voice.lang) === normalised(tag)),
  );
  return accents[0] ?? candidates[0];
}
