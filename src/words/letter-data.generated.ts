// Made by scripts/alphabets.ts from cldr-misc-full@48.2.0 (see THIRD-PARTY.md). Do not edit.

/** By language, the letters whose key is not found by dropping accents: Hungarian ő is guessed by ö. */
export const ALIASES: Record<string, Record<string, string>> = {"hu":{"ő":"ö","ű":"ü"},"ro":{"ş":"ș","ţ":"ț"}};

/** Languages in which ı and i are different letters. */
export const DOTLESS_I_LANGUAGES: string[] = ["az","kaa-Latn","tr"];
