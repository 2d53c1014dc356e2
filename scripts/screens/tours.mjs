// Between them, these visit every screen and dialog. Each starts on a device with nothing saved.
import { BINGO_TOURS } from './bingo-tours.mjs';
import { ROOM_TOURS } from './room-tours.mjs';
import { SOLO_TOURS } from './solo-tours.mjs';
import { TEACHING_TOURS } from './teaching-tours.mjs';

export const TOURS = { ...SOLO_TOURS, ...TEACHING_TOURS, ...ROOM_TOURS, ...BINGO_TOURS };
