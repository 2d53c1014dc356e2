// Replaces Vite's preload helper with src/web/load-chunk.ts, which can retry.
import { fileURLToPath } from 'node:url';

const LOADER = fileURLToPath(new URL('../../src/web/load-chunk.ts', import.meta.url));

export const chunkLoader = {
  name: 'chunk-loader',
  enforce: 'pre',
  apply: 'build',
  load: {
    filter: { id: /vite[\\/]preload-helper/ },
    handler: () => `export { loadChunk as __vitePreload } from ${JSON.stringify(LOADER)};`,
  },
};

/** Vite leaves out a chunk that imports nothing, and lists the entry, which has always loaded. */
export function chunkFiles(file, dependencies, { hostType }) {
  if (hostType === 'html') return dependencies;
  return [...new Set([file, ...dependencies])].filter((name) => !/\/index\.(js|css)$/.test(name));
}
