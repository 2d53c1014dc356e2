import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (...names) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

const debianPostgres = () =>
  existsSync('/usr/lib/postgresql')
    ? readdirSync('/usr/lib/postgresql').map((version) => `/usr/lib/postgresql/${version}/bin/initdb`)
    : [];

/** Programs that suites need. Once found, each one's path is in the environment variable `setting`. */
const PROGRAMS = [
  {
    suite: 'browser',
    setting: 'PARLOUR_CHROMIUM',
    debian: 'chromium',
    places: () => [
      ...onPath('chromium', 'chromium-browser', 'google-chrome'),
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
  },
  {
    suite: 'PostgreSQL',
    setting: 'PARLOUR_INITDB',
    debian: 'postgresql',
    places: () => [...onPath('initdb'), ...debianPostgres()],
  },
  { suite: 'PDF', setting: 'PARLOUR_PDFTOTEXT', debian: 'poppler-utils', places: () => onPath('pdftotext') },
  { suite: 'terminal', setting: 'PARLOUR_TMUX', debian: 'tmux', places: () => onPath('tmux') },
  {
    suite: 'dictionary',
    setting: 'PARLOUR_WAMERICAN',
    debian: 'wamerican',
    places: () => ['/usr/share/dict/american-english'],
  },
];

const find = (program) => process.env[program.setting] || program.places().find(existsSync);

/** For programs that run outside the tests. */
export const findProgram = (setting) => find(PROGRAMS.find((program) => program.setting === setting));

function installFromDebian(packages) {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}

/** Vitest's global set-up. */
export default function findPrograms() {
  const lacking = PROGRAMS.filter((program) => !find(program));
  if (lacking.length > 0 && process.getuid?.() === 0) installFromDebian(lacking.map(({ debian }) => debian));
  for (const program of PROGRAMS) {
    const path = find(program);
    const remedy = `Install ${program.debian}, or set ${program.setting} to its path.`;
    if (path) process.env[program.setting] = path;
    else if (process.env.CI) throw new Error(`The ${program.suite} tests cannot run. ${remedy}`);
    else console.warn(`Skipping the ${program.suite} tests. ${remedy}`);
  }
}
