// Installs the programs that the checks need, from conda-forge, npm and Debian.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ENVIRONMENT, run } from './programs.mjs';

const TOOLS = process.env.PARLOUR_TOOLS ?? join(tmpdir(), 'parlour-tools');

const isOnPath = (name) => process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, name)));

/** Returns the folder that holds the package. `platform` is conda's name for another system, such as win-64. */
export function condaPackage(name, version, platform) {
  const folder = join(TOOLS, [platform, name, version].filter(Boolean).join('-'));
  if (existsSync(join(folder, 'conda-meta'))) return folder;
  if (!isOnPath('micromamba')) throw new Error(`Install micromamba, which is needed to get ${name}.`);
  const args = ['create', '--yes', '--prefix', folder, '--override-channels', '--channel', 'conda-forge'];
  run('micromamba', [
    ...args,
    ...(platform ? ['--platform', platform] : []),
    version ? `${name}=${version}` : name,
  ]);
  return folder;
}

export const condaProgram = (name) => join(condaPackage(name), 'bin', name);

/** conda leaves a package's licence in its download cache. */
export function condaLicence(folder, name) {
  const records = join(folder, 'conda-meta');
  const record = readdirSync(records).find((file) => file.startsWith(`${name}-`));
  return join(JSON.parse(readFileSync(join(records, record))).extracted_package_dir, 'info/licenses/LICENSE');
}

/** Environment variables under which `node` and `npm` are these versions. */
export function toolchain(node, npm) {
  const npmFolder = join(TOOLS, `npm-${npm}`);
  const npmBin = join(npmFolder, 'node_modules/.bin');
  if (!existsSync(npmBin)) run('npm', ['install', '--prefix', npmFolder, `npm@${npm}`]);
  const PATH = [npmBin, join(condaPackage('nodejs', node), 'bin'), process.env.PATH].join(delimiter);
  const env = { ...ENVIRONMENT, PATH };
  const found = ['node', 'npm'].map((program) => run(program, ['--version'], { env }).trim()).join(' ');
  if (found !== `v${node} ${npm}`)
    throw new Error(`Expected Node ${node} and npm ${npm}, but found ${found}.`);
  return env;
}

/** `packages` maps each program to the Debian packages that provide it. */
export function requireDebian(packages) {
  const missing = Object.entries(packages).flatMap(([program, names]) => (isOnPath(program) ? [] : names));
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0)
    throw new Error(`Install Debian's ${missing.join(', ')}, or run this as root.`);
  const env = { ...ENVIRONMENT, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update'], { env });
  run('apt-get', ['install', '--yes', '--no-install-recommends', ...missing], { env });
}
