import { classesPart } from '../classes/backup-part.ts';
import type { BackupPart } from '../storage/backup-part.ts';

export const BACKUP_PARTS: readonly BackupPart[] = [classesPart];
