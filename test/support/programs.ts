import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const onPath = (...names) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

const debianPostgres = () =>
  existsSync('/usr/lib/postgresql')
    ? readdirSync('/usr/lib/postgresql').map((version) => `/usr/lib/postgresql/${version}/bin/initdb`)
    : [];

// The first version with node:sqlite.
const NEW_NODE = { spec: 'nodejs=22.13.0', folder: join(homedir(), '.cache', 'parlour', 'node-22.13') };

/** Programs that suites need. Once found, each one's path is in the environment variable `setting`. */
const PROGRAMS = [
  {
    suite: 'browser',
    setting: 'PARLOUR_CHROMIUM',
    debian: 'chromium-headless-shell',
    places: () => [
      // The headless shell has no browser windows to draw, so it takes a third of the CPU.
      ...onPath('chromium-headless-shell'),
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
  {
    suite: 'PgBouncer',
    setting: 'PARLOUR_PGBOUNCER',
    debian: 'pgbouncer',
    places: () => [...onPath('pgbouncer'), '/usr/sbin/pgbouncer'],
  },
  { suite: 'TLS', setting: 'PARLOUR_OPENSSL', debian: 'openssl', places: () => onPath('openssl') },
  {
    suite: 'node:sqlite',
    setting: 'PARLOUR_NEW_NODE',
    conda: NEW_NODE,
    places: () => [
      process.getBuiltinModule('node:sqlite') ? process.execPath : join(NEW_NODE.folder, 'bin', 'node'),
    ],
  },
  { suite: 'release archive', setting: 'PARLOUR_UNZIP', debian: 'unzip', places: () => onPath('unzip') },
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

function installFromConda({ spec, folder }) {
  spawnSync('micromamba', ['create', '-q', '-y', '-p', folder, '-c', 'conda-forge', spec], {
    stdio: 'inherit',
  });
}

/** Vitest's global set-up. */
export default function findPrograms() {
  const lacking = PROGRAMS.filter((program) => !find(program));
  const packages = lacking.flatMap(({ debian }) => debian ?? []);
  if (packages.length > 0 && process.getuid?.() === 0) installFromDebian(packages);
  for (const { conda } of lacking) if (conda) installFromConda(conda);
  for (const program of PROGRAMS) {
    const path = find(program);
    const remedy = `Install ${program.debian ?? program.conda.spec}, or set ${program.setting} to its path.`;
    if (path) process.env[program.setting] = path;
    else if (process.env.CI) throw new Error(`The ${program.suite} tests cannot run. ${remedy}`);
    else console.warn(`Skipping the ${program.suite} tests. ${remedy}`);
  }
}
