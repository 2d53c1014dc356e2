import { type Command, InvalidArgumentError, Option } from 'commander';
import { asciiDigits } from '../../core/digits.ts';

/** Makes a fresh option, because commander's cannot be shared between commands safely. */
export type Flag = () => Option;

export function addFlags(command: Command, flags: readonly Flag[]): Command {
  for (const make of flags) command.addOption(make());
  return command;
}

/** The flag's name for an option: `startRow` is `start-row`. */
export function flagName(option: string): string {
  return option.replace(/[A-Z]/g, '-$&').toLowerCase();
}

export function flag(usage: string, help: string): Flag {
  return () => new Option(usage, help);
}

export function choiceFlag(usage: string, help: string, choices: readonly string[]): Flag {
  return () => new Option(usage, help).choices(choices);
}

/** Gives a list, with an item for each time that the flag is given. */
export function repeatedFlag(usage: string, help: string): Flag {
  return () => new Option(usage, help).argParser((text, earlier: string[] = []) => [...earlier, text]);
}

/** Takes digits only, so that `3x`, `1e3` and `2.5` are never read as something else. */
export function numberFlag(usage: string, help: string, range?: { min: number; max: number }): Flag {
  return () =>
    new Option(usage, help).argParser((typed) => {
      const text = asciiDigits(typed);
      const number = /^-?[0-9]{1,15}$/.test(text) ? Number(text) : Number.NaN;
      if (number >= (range?.min ?? -Infinity) && number <= (range?.max ?? Infinity)) return number;
      throw new InvalidArgumentError(
        `Give a whole number${range ? ` from ${range.min} to ${range.max}` : ', in digits'}.`,
      );
    });
}

export const SEED_FLAG = flag('--seed <text>', 'the same seed and options deal the same every time');
export const JSON_FLAG = flag('--json', 'print lines of JSON, for programs');
