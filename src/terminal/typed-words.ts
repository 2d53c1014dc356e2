// The words that answer a question. Each is accepted in English and in the interface's language.

import { localize, type Message, msg } from '../i18n/messages.ts';

export const YES = msg('yes', {}, 'typed in full or by its first letter');
export const NO = msg('no', {}, 'typed in full or by its first letter');
export const MISSED = msg(
  'missed',
  {},
  'typed to play the missed words; one word, not starting like yes, no or retry',
);
export const RETRY = msg(
  'retry',
  {},
  'typed to play a puzzle again; one word, not starting like yes, no or missed',
);

const withoutAccents = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036F\u064B-\u065F]/g, '');

/** The letter that is shown for a word. */
export function initialOf(word: Message): string {
  return withoutAccents(localize(word)).charAt(0);
}

/** Whether the line is the word or its first letter. */
export function isTyped(word: Message, line: string): boolean {
  const typed = withoutAccents(line);
  return [word.message, localize(word)]
    .map(withoutAccents)
    .some((text) => typed === text || typed === text[0]);
}
