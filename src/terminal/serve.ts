import { fileURLToPath } from 'node:url';
import { portHolder } from '../server/ports.ts';
import { createServer } from '../server/server.ts';
import { Failure } from './failure.ts';
import { tell, write } from './output.ts';

export interface ServeFlags {
  readonly port: number;
  readonly lan?: true;
  readonly data?: string;
}

// The built command is in dist/cli, beside the app.
const PAGES = fileURLToPath(new URL('../web', import.meta.url));
const PORTS_TRIED = 20;
const localAddress = (port: number) => `http://localhost:${port}/`;

export async function serve(flags: ServeFlags): Promise<void> {
  const server = await createServer({ pages: PAGES, lan: flags.lan ?? false });
  for (let wanted = flags.port; wanted < flags.port + PORTS_TRIED; wanted++) {
    const holder = wanted === 0 ? 'nobody' : await portHolder(wanted);
    if (holder === 'parlour') return write(`Parlour is already running at ${localAddress(wanted)}\n`);
    if (holder === 'other') continue;
    const port = await server.listen(wanted);
    if (wanted !== flags.port) tell(`Saved games belong to the usual address, ${localAddress(flags.port)}`);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
    return write(`Parlour is ready at ${localAddress(port)}\n`);
  }
  throw new Failure('No port is free. Choose another with --port.');
}
