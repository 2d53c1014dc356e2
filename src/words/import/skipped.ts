import { quoted } from '../../core/text.ts';
import { type Message, msg } from '../../i18n/messages.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../entry.ts';

// `--json` gives each of these in English without "It" and the full stop, so their wording must not change.
const REASONS = {
  'no-word': () => msg('It has no word.'),
  'no-letters': () => msg('It has no letters or digits.'),
  'long-word': () => msg('It has a word of more than {max} characters.', { max: MAX_WORD_LENGTH }),
  'long-clue': () => msg('It has a clue of more than {max} characters.', { max: MAX_CLUE_LENGTH }),
  'control-character': () => msg('It holds a control character.'),
  'damaged-letter': () => msg('It has a damaged letter, perhaps from another encoding.'),
  'open-quote': () => msg('It has a quotation mark that is never closed.'),
  repeat: (line: number) => msg('It repeats a word on line {line}.', { line }),
  heading: () => msg('It looks like a heading.'),
  title: () => msg('It looks like part of the title.'),
  comment: () => msg('It is a comment.'),
  unmarked: () => msg('It has no number or bullet, unlike the items around it.'),
  'outside-table': () => msg('It is outside the table.'),
};

export type SkipReason = keyof typeof REASONS;

/** A line that gave no entry. */
export interface SkippedLine {
  readonly line: number;
  readonly text: string;
  readonly reason: SkipReason;
  /** For a repeat: the line that has the word first. */
  readonly firstLine?: number;
}

function reasonFor({ reason, firstLine = 0 }: SkippedLine): Message {
  return REASONS[reason](firstLine);
}

export function describeSkipped(skipped: SkippedLine): Message {
  const { line, text } = skipped;
  return msg('Skipped line {line}, {text}. {reason}', {
    line,
    text: quoted(text),
    reason: reasonFor(skipped),
  });
}

/** The form that `parlour words --json` prints. */
export function skippedToJson(skipped: SkippedLine): { line: number; text: string; reason: string } {
  const { line, text } = skipped;
  return { line, text, reason: reasonFor(skipped).message.replace(/^It |\.$/g, '') };
}
