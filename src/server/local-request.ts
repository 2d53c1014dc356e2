import type { IncomingMessage } from 'node:http';
import { isLoopback } from './ports.ts';

const LOCAL_HOST_NAMES = ['localhost', '127.0.0.1'];
const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|.*-(client|connecting)-ip)$/;

/** Whether a request comes straight from one of this server's own pages, in a browser on this computer. */
export function isFromLocalPage({ socket, headers, httpVersion, method }: IncomingMessage): boolean {
  // A proxy or tunnel on this computer connects from loopback too. It shows in a header, in HTTP/1.0,
  // or in a Host or Origin that is its own.
  const isDirect = httpVersion === '1.1' && !Object.keys(headers).some((name) => PROXY_HEADER.test(name));
  // Another site can point its own name at 127.0.0.1, but its pages then send that name.
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  const isLocalHost = LOCAL_HOST_NAMES.some((name) => headers.host === name + port);
  // Browsers leave out Origin only on a GET.
  const isOwnPage =
    headers.origin === undefined ? method === 'GET' : headers.origin === `http://${headers.host}`;
  const isSameOrigin = (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
  return isLoopback(socket) && isDirect && isLocalHost && isOwnPage && isSameOrigin;
}
