import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadMedia } from './load-media.ts';
import './picture.css';

const RETRY_MS = 3000;
const MAX_CACHED = 400;

interface PictureProps {
  readonly id: string;
  /** Empty by default. While the word is a secret, give the text clue and never the word. */
  readonly alt?: string | undefined;
  readonly class?: string | undefined;
  /** Shown in place of a picture that is missing or cannot be fetched. */
  readonly children?: ComponentChildren;
}

/** Blob addresses by id, the most recently used last. */
const urls = new Map<string, string>();

async function urlOf(id: string): Promise<string | undefined> {
  const media = urls.has(id) ? undefined : await loadMedia(id);
  const url = urls.get(id) ?? (media && URL.createObjectURL(new Blob([media.bytes], { type: media.type })));
  urls.delete(id);
  if (url) urls.set(id, url);
  for (const [oldId, oldUrl] of [...urls].slice(0, -MAX_CACHED)) {
    urls.delete(oldId);
    URL.revokeObjectURL(oldUrl);
  }
  return url;
}

export default function PictureView({ id, alt = '', class: className = '', children }: PictureProps) {
  const [loaded, setLoaded] = useState<{ id: string; url?: string | undefined }>();
  useEffect(() => {
    let isWanted = true;
    async function load() {
      const url = await urlOf(id).catch(() => undefined);
      if (!isWanted) return;
      setLoaded({ id, url });
      // The network may come back, or the list's file be imported.
      if (!url) setTimeout(() => isWanted && load(), RETRY_MS);
    }
    void load();
    return () => {
      isWanted = false;
    };
  }, [id]);

  const isSettled = loaded?.id === id;
  const url = isSettled ? loaded.url : urls.get(id);
  const classes = `entry-picture ${className}`;
  if (!url) return isSettled ? children : <span class={classes} />;
  return <img class={classes} src={url} alt={alt} draggable={false} onError={() => setLoaded({ id })} />;
}
