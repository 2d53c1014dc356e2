import { afterEach, expect, it } from 'vitest';
import { activate } from '../../src/i18n/locale.ts';
import { automaticVoice, canCall } from '../../src/web/speech/choose-voice.ts';

const voice = (name, lang, more) => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  default: false,
  ...more,
});
const SAFARI = [
  voice('Albert', 'en-US', { voiceURI: 'com.apple.speech.synthesis.voice.Albert' }),
  voice('Mauvaises nouvelles', 'en-US', { voiceURI: 'com.apple.speech.synthesis.voice.BadNews' }),
  voice('Eddy', 'en-GB', { voiceURI: 'com.apple.eloquence.en-GB.Eddy' }),
  voice('Samantha', 'en-US', { voiceURI: 'com.apple.voice.compact.en-US.Samantha' }),
  voice('Daniel', 'en-GB', { voiceURI: 'com.apple.voice.compact.en-GB.Daniel' }),
  voice('Anna', 'de-DE', { voiceURI: 'com.apple.voice.compact.de-DE.Anna' }),
].map((each) => ({ ...each, default: true }));

it.each([
  ['en', ['en-GB'], 'Daniel'],
  ['en', ['fr'], 'Samantha'],
  ['de', ['en-GB'], 'Anna'],
  ['es', ['es'], undefined],
])('takes no joke voice where all are the default: %s for %s', (lang, preferred, name) => {
  expect(automaticVoice(SAFARI, lang, preferred)?.name).toBe(name);
});

it('takes the one default voice, but none that needs the internet', () => {
  const voices = [
    voice('Online', 'en-GB', { localService: false }),
    voice('Anne', 'en_GB'),
    voice('Bert', 'en-US', { default: true }),
  ];
  expect(automaticVoice(voices, 'en', ['en-GB']).name).toBe('Bert');
  expect(automaticVoice(voices.slice(0, 2), 'en', ['en-GB']).name).toBe('Anne');
});

afterEach(() => activate('en', {}));

it.each([
  ['de', undefined, ['de-AT']],
  ['en', undefined, ['en_GB', 'cy-GB']],
  ['en', 'de', ['de-AT']],
  ['de', 'cy', ['cy-GB']],
])('with the interface in %s and words in %s, calls only with %j', (locale, lang, expected) => {
  activate(locale, {});
  expect(['en_GB', 'de-AT', 'cy-GB'].filter((tag) => canCall(voice('Any', tag), lang))).toEqual(expected);
});
