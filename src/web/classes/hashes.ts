import { hashFor } from '../address.ts';

// No address holds a pupil's name, so none stays in the browser's history.

export const BOOK_HASH = hashFor('classes');
export const classHash = (classId: string) => hashFor(`classes/class/${classId}`);
export const sheetHash = (taskId: string) => hashFor(`classes/marks/${taskId}`);
export const shareHash = (taskId: string) => hashFor(`classes/share/${taskId}`);
