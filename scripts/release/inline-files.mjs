import { extname } from 'node:path';

const ICON_TYPES = { '.svg': 'image/svg+xml', '.png': 'image/png', '.ico': 'image/x-icon' };

/** HTML ends a script at `</script`, and treats `<!--` in it specially, even inside a string. */
const escapeScript = (code) => code.replace(/<(?=\/script|!--)/gi, '\\x3C');

/**
 * Puts `files` (a map from name to text) into their index.html. Throws if the result would need any other file,
 * so that a change to the app cannot break this form unnoticed.
 */
export function inlineFiles(files, readPublicFile) {
  const remaining = new Map(files);
  const take = (name) => {
    if (!remaining.delete(name)) throw new Error(`The page refers to ${name}, which the build did not make.`);
    return files.get(name);
  };
  const html = take('index.html').replace(
    /<script([^>]*) src="\.\/([^"]+)"[^>]*><\/script>|<link([^>]*) href="\.\/([^"]+)"([^>]*)>/g,
    (tag, attributes, script, before, linked, after) => {
      if (script) {
        const type = attributes.includes('type="module"') ? ' type="module"' : '';
        return `<script${type}>${escapeScript(take(script))}</script>`;
      }
      if (tag.includes('rel="stylesheet"')) return `<style>${take(linked)}</style>`;
      const type = ICON_TYPES[extname(linked)];
      if (!type) throw new Error(`The page links to ${linked}, which cannot be inlined.`);
      return `<link${before} href="data:${type};base64,${readPublicFile(linked).toString('base64')}"${after}>`;
    },
  );
  if (remaining.size > 0)
    throw new Error(`These files were not inlined: ${[...remaining.keys()].join(', ')}.`);
  return html;
}
