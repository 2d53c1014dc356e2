import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { NODE_VERSION } from '../../scripts/release/node-runtime.mjs';
import { scratchFile, scratchFolder } from '../support/command.ts';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const archiveName = (ending) => `node-v${NODE_VERSION}-${ending}`;

/** A stand-in for Node that prints its arguments. */
const FAKE_NODE = '#!/bin/sh\nprintf "%s\\n" "$@"\n';

function tarball(system) {
  const folder = scratchFolder();
  const root = join(folder, archiveName(system));
  mkdirSync(join(root, 'bin'), { recursive: true });
  writeFileSync(join(root, 'bin/node'), FAKE_NODE);
  writeFileSync(join(root, 'LICENSE'), 'Licence of Node');
  return execFileSync('tar', ['-czf', '-', archiveName(system)], { cwd: folder });
}

const windowsZip = () =>
  zipSync({
    [archiveName('win-x64')]: { 'node.exe': Buffer.from('MZ downloaded'), LICENSE: Buffer.from('Licence') },
  });

/** Serves one archive on loopback, in the layout of Node's download site. */
async function mirror(ending, archive, checksums = `${sha256(archive)}  ${archiveName(ending)}\n`) {
  const files = { 'SHASUMS256.txt': checksums, [archiveName(ending)]: archive };
  const server = createServer(({ url }, response) => {
    const body = files[url.replace(`/v${NODE_VERSION}/`, '')];
    response.writeHead(body ? 200 : 404).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** The mirror is always given, so that no test can reach the real download site. */
function release(mirrorUrl, ...args) {
  const out = scratchFolder();
  const command = ['scripts/release.mjs', ...args, '--node-mirror', mirrorUrl, '--out', out];
  return new Promise((resolve) => {
    execFile(process.execPath, command, (error, _stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stderr, out }),
    );
  });
}

const textIn = (files, path) => String(Buffer.from(files[`Parlour/${path}`]));

describe('a double-click folder', () => {
  test.skipIf(!process.env.PARLOUR_UNZIP).each([
    ['linux-x64', 'linux-x64', 'start-parlour.sh'],
    ['macos-arm64', 'darwin-arm64', 'Start Parlour.command'],
  ])('for %s is executable once extracted, and needs no node_modules', async (target, system, launcher) => {
    const { status, out } = await release(await mirror(`${system}.tar.gz`, tarball(system)), target);
    expect(status).toBe(0);
    execFileSync(process.env.PARLOUR_UNZIP, ['-q', `parlour-${target}.zip`, '-d', 'my games'], { cwd: out });
    const folder = join(out, 'my games/Parlour');
    const output = execFileSync(join(folder, launcher), {
      env: { PATH: process.env.PATH },
      encoding: 'utf8',
    });
    const [command, ...args] = output.trimEnd().split('\n');
    expect(args).toEqual(['serve', '--open']);
    execFileSync(process.execPath, [command, 'cards', '--count', '1', '--out', 'card.pdf'], {
      cwd: out,
      stdio: 'pipe',
    });
    expect(readFileSync(join(out, 'card.pdf'), 'latin1')).toMatch(/^%PDF-/);
    expect(readFileSync(join(folder, 'node/LICENSE'), 'utf8')).toBe('Licence of Node');
  });

  test('for Windows has the downloaded Node, CRLF line endings and a published checksum', async () => {
    const { out } = await release(await mirror('win-x64.zip', windowsZip()), 'windows-x64');
    const archive = readFileSync(join(out, 'parlour-windows-x64.zip'));
    const files = unzipSync(archive);
    expect(textIn(files, 'node/node.exe')).toBe('MZ downloaded');
    expect(textIn(files, 'Start Parlour.cmd')).toMatch(/^([^\n]*\r\n)+$/);
    expect(textIn(files, 'Read me.txt')).toContain('Double-click "Start Parlour.cmd"');
    expect(textIn(files, 'app/cli/licences.txt')).toContain('## fastify');
    expect(readFileSync(join(out, 'SHA256SUMS.txt'), 'utf8')).toBe(
      `${sha256(archive)}  parlour-windows-x64.zip\n`,
    );
  });

  test.each([
    ['does not match its checksum', 'win-x64.zip', `${sha256('other')}  ${archiveName('win-x64.zip')}`],
    ['has no checksum', 'win-x64.zip', `${sha256('other')}  ${archiveName('win-arm64.zip')}`],
    ['HTTP 404', 'win-arm64.zip', `${sha256('other')}  ${archiveName('win-x64.zip')}`],
  ])('is not written when the download fails with "%s"', async (cause, served, checksums) => {
    const { status, stderr, out } = await release(
      await mirror(served, windowsZip(), checksums),
      'windows-x64',
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
    expect(existsSync(join(out, 'parlour-windows-x64.zip'))).toBe(false);
  });

  test('takes a Node by path, if it is for that system and has its licence', async () => {
    const url = await mirror('win-x64.zip', windowsZip());
    const node = scratchFile('node.exe', 'MZ local');
    const build = (target) => release(url, target, '--node', `${target}=${node}`);
    expect((await build('macos-x64')).stderr).toContain('is not a program for darwin');
    expect((await build('windows-x64')).stderr).toContain("Put Node's LICENSE file beside");
    writeFileSync(join(dirname(node), 'LICENSE'), 'Licence');
    const { out } = await build('windows-x64');
    expect(textIn(unzipSync(readFileSync(join(out, 'parlour-windows-x64.zip'))), 'node/node.exe')).toBe(
      'MZ local',
    );
  });
});

test('the site is the built app, without the copies that only `parlour serve` sends', async () => {
  const { out } = await release(await mirror('win-x64.zip', windowsZip()), 'site');
  const built = readdirSync('dist/web', { recursive: true }).filter((name) => !name.endsWith('.gz'));
  expect(readdirSync(join(out, 'site'), { recursive: true }).sort()).toEqual(built.sort());
  expect(unzipSync(readFileSync(join(out, 'parlour-site.zip')))).toHaveProperty(['index.html']);
});
