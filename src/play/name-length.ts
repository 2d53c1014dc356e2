/** Of a player's or a pupil's name. It stands alone, so that a phone's form does not load the names' schema. */
export const MAX_NAME_LENGTH = 30;
