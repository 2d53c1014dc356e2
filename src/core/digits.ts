/** Writes Arabic-Indic (٠ to ٩) and Persian (۰ to ۹) digits as 0 to 9. Apply it wherever a number or a code is typed. */
export function asciiDigits(text: string): string {
  // Both ranges start at a multiple of 16.
  return text.replace(/[\u0660-\u0669\u06F0-\u06F9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}
