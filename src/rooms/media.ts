/** The recording of an entry, or of the puzzle that was dealt from it. */
export function soundOf(source: object | undefined): string | undefined {
  return (source as { sound?: string } | undefined)?.sound;
}
