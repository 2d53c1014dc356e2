export type { PlayerRow, RoomState, SeatState, Setup } from '../rooms/protocol.ts';
export { RoomError } from './connection.ts';
export { type Host, hostRoom } from './host.ts';
export { joinRoom, type Player } from './player.ts';
