import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Scene } from './scene.ts';

// The caller's window sends each scene to the audience's. A new shape of scene takes a new channel name.
const CHANNEL = 'parlour.audience.1';

/** A scene is sent as JSON text. The others come from an audience window. */
type ChannelMessage = { readonly scene: string } | 'opened' | 'shown' | 'closed';

function useChannel(onMessage: (message: ChannelMessage) => void): (message: ChannelMessage) => void {
  const channel = useRef<BroadcastChannel>(undefined);
  useLayoutEffect(() => {
    const opened = new BroadcastChannel(CHANNEL);
    opened.onmessage = ({ data }) => onMessage(data);
    channel.current = opened;
    return () => {
      channel.current = undefined;
      opened.close();
    };
  }, []);
  return (message) => channel.current?.postMessage(message);
}

/** Shows `scene` on the audience screen, and says whether one is open. */
export function useAudience(scene: Scene): boolean {
  const text = JSON.stringify(scene);
  const latest = useRef(text);
  latest.current = text;
  const [isOpen, setOpen] = useState(false);
  const send = useChannel((message) => {
    if (message === 'opened') send({ scene: latest.current });
    if (typeof message === 'string') setOpen(message !== 'closed');
  });
  useLayoutEffect(() => send({ scene: text }), [text]);
  return isOpen;
}

/** The latest scene. It stays while the caller's window reloads or is on another page. */
export function useScene(): Scene | undefined {
  const [scene, setScene] = useState<Scene>();
  const send = useChannel((message) => {
    if (typeof message === 'string') return;
    setScene(JSON.parse(message.scene));
    send('shown');
  });
  useLayoutEffect(() => {
    const onHide = () => send('closed');
    send('opened');
    addEventListener('pagehide', onHide);
    return () => removeEventListener('pagehide', onHide);
  }, []);
  return scene;
}
