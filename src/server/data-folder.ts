// i18n-ignore-file: folder names
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** Where this user's Parlour data is stored. The folder may not exist yet. */
export function dataFolder(env = process.env, platform = process.platform, home = homedir()): string {
  if (env.PARLOUR_DATA) return resolve(env.PARLOUR_DATA);
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'Parlour');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'Parlour');
  const shared = env.XDG_DATA_HOME;
  return join(shared && isAbsolute(shared) ? shared : join(home, '.local', 'share'), 'parlour');
}
