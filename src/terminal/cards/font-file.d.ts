/** The build copies a font beside the command, and its import gives the copy's relative path. */
declare module '*.ttf' {
  const path: string;
  export default path;
}
