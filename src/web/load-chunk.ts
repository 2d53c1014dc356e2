// The build wraps every `import()` in `loadChunk`. Chrome remembers a failed import until the page is
// reloaded, so a chunk is imported only once its files have been fetched into the browser's cache.

const RETRY_DELAYS_MS = [300, 1000];

export class ChunkLoadError extends Error {}

const loading = new Map<string, Promise<void>>();

function addStyleSheet(href: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload: resolve });
    link.onerror = () => reject(link.remove());
    document.head.append(link);
  });
}

async function fetchScript(url: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw response;
  await response.blob();
}

async function loadFile(url: string, attempt = 0): Promise<void> {
  try {
    await (url.endsWith('.css') ? addStyleSheet : fetchScript)(url);
  } catch {
    const delay = RETRY_DELAYS_MS[attempt];
    if (delay === undefined) {
      loading.delete(url);
      throw new ChunkLoadError(url);
    }
    await new Promise((resolve) => setTimeout(resolve, delay));
    await loadFile(url, attempt + 1);
  }
}

export async function loadChunk<T>(run: () => Promise<T>, files?: string[], base?: string): Promise<T> {
  await Promise.all(
    (files || []).map((file) => {
      const url = new URL(file, base).href;
      if (!loading.has(url)) loading.set(url, loadFile(url));
      return loading.get(url);
    }),
  );
  return run();
}
