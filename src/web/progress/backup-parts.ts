import type { BackupPart } from '../storage/backup-part.ts';

export const BACKUP_PARTS: readonly BackupPart[] = [];
