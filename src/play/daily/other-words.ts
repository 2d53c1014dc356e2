type PartImport = () => Promise<{ default: string[][] }>;

/** A year of words in each language but English. Each import is written out, so that bundlers give it a file. */
export const OTHER_PARTS: Readonly<Record<string, readonly PartImport[]>> = {};
