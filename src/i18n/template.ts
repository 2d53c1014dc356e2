/** Literal text, or a placeholder: its name, its ICU type, and the cases of a plural or a select. */
export type Token = string | readonly [name: string, type?: string, cases?: Cases];
export type Cases = Readonly<Record<string, readonly Token[] | undefined>>;

/** A parsed ICU message, and its key in the catalogues. */
export type Template = readonly [key: string, tokens: readonly Token[]];
