import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { isLoopback, LOOPBACK } from './ports.ts';

/** Enough for a whole hall that connects at once. The system may allow less. */
const BACKLOG = 8192;

/** Binds an HTTP server to loopback or to every network, and switches between the two while it runs. */
export class Listener {
  readonly #server: Server;
  readonly #remoteSockets = new Set<Socket>();
  #lan: boolean;
  #port = 0;
  #switching: Promise<unknown> = Promise.resolve();

  constructor(server: Server, lan: boolean) {
    this.#server = server;
    this.#lan = lan;
    server.once('listening', () => {
      this.#port = (server.address() as AddressInfo).port;
    });
    server.on('connection', (socket: Socket) => {
      if (isLoopback(socket)) return;
      this.#remoteSockets.add(socket);
      socket.once('close', () => this.#remoteSockets.delete(socket));
    });
  }

  /** Whether other devices can connect. */
  get lan(): boolean {
    return this.#lan;
  }

  get port(): number {
    return this.#port;
  }

  listenOptions(port: number, lan = this.#lan) {
    return { port, host: lan ? '0.0.0.0' : LOOPBACK, backlog: BACKLOG };
  }

  /** Closing also disconnects other devices. If the port cannot be bound, it rejects and nothing changes. */
  setLan(lan: boolean): Promise<void> {
    const switched = this.#switching.then(() => this.#switchTo(lan));
    this.#switching = switched.catch(() => {});
    return switched;
  }

  async #switchTo(lan: boolean): Promise<void> {
    if (lan === this.#lan) return;
    // Linux cannot bind one port to both addresses. Connections that are in use outlive the listener.
    this.#server.close();
    try {
      await this.#bind(lan);
    } catch (error) {
      await this.#bind(this.#lan);
      throw error;
    }
    this.#lan = lan;
    if (!lan) for (const socket of this.#remoteSockets) socket.destroy();
  }

  #bind(lan: boolean): Promise<unknown> {
    return once(this.#server.listen(this.listenOptions(this.#port, lan)), 'listening');
  }
}
