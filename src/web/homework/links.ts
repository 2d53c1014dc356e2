import { CAN_SHARE_LINKS, hashFor, isOnlyOnThisComputer, linkFor } from '../address.ts';

/** Takes an assignment's code, or the id of one that is saved on this device. */
export const homeworkHash = (codeOrId: string) => hashFor(`homework/${codeOrId}`);

export const resultHash = (code: string) => hashFor(`classes/result/${code}`);

/** Undefined where a link would not work on another device: in the one-file app, and on localhost. */
export function publicLink(hash: string): string | undefined {
  const link = linkFor(hash);
  return CAN_SHARE_LINKS && !isOnlyOnThisComputer(link) ? link : undefined;
}
