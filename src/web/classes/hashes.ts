import { hashFor } from '../address.ts';

// None of these holds a pupil's name, which would stay in the browser's history.

export const BOOK_HASH = hashFor('classes');
export const classHash = (classId: string) => hashFor(`classes/class/${classId}`);
export const sheetHash = (taskId: string) => hashFor(`classes/marks/${taskId}`);
export const shareHash = (taskId: string) => hashFor(`classes/share/${taskId}`);
