export type { PlayerRow, RoomState, SeatState, Setup } from '../rooms/protocol.ts';
export type { Report } from '../rooms/report.ts';
export { type Host, hostRoom } from './host.ts';
export { joinRoom, type Player } from './player.ts';
export { RoomError } from './room-error.ts';
