// The entry of a worker thread that checks one set-up. The build writes it beside the command.
import { parentPort, workerData } from 'node:worker_threads';
import { parseRoomConfig } from '../../rooms/setup.ts';

void parseRoomConfig(JSON.parse(workerData)).then((result) =>
  parentPort?.postMessage(JSON.stringify(result)),
);
