// i18n-ignore-file: Prometheus help text
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { RoomCounts, Timings } from './metrics-types.ts';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** Serves /metrics for Prometheus. No metric names a room or a player. */
export function serveMetrics(app: FastifyInstance, count: () => RoomCounts): Timings {
  const register = new Registry();
  const registers = [register];
  const gauge = (name: string, help: string) => new Gauge({ name, help, registers });
  const histogram = (name: string, help: string) =>
    new Histogram({ name, help, registers, buckets: SECONDS });
  const rooms = gauge('parlour_rooms', "Rooms in this server's memory.");
  const players = gauge('parlour_players', 'Players connected to this server.');
  collectDefaultMetrics({ register });

  app.get('/metrics', (_, reply) => {
    const counts = count();
    rooms.set(counts.rooms);
    players.set(counts.players);
    reply.type(register.contentType);
    return register.metrics();
  });
  return {
    commit: histogram('parlour_commit_seconds', 'Time to judge and store a group of moves.'),
    broadcast: histogram('parlour_broadcast_seconds', "Time to send a change to a room's screens."),
  };
}
