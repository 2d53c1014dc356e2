// Gets the Node that goes into a double-click folder, as `{ binary, licence }`.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { extractFile } from './archive.mjs';

export const NODE_VERSION = '24.16.0';
const DOWNLOAD_TIMEOUT_MS = 600_000;

/** The first bytes of a program on each system, in hexadecimal. macOS also has universal binaries. */
const SIGNATURES = { win32: ['4d5a'], linux: ['7f454c46'], darwin: ['cffaedfe', 'cafebabe'] };

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

async function download(url) {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    const cause = error.cause?.code ?? error.message;
    throw new Error(`${url} could not be downloaded (${cause}). Try again, or give a Node with --node.`);
  }
}

/** `mirror` has the layout of nodejs.org/dist. The archive is opened only if its published checksum matches. */
export async function downloadNode(target, mirror) {
  const base = `${mirror.replace(/\/$/, '')}/v${NODE_VERSION}`;
  const name = `node-v${NODE_VERSION}-${target.download}`;
  const lines = String(await download(`${base}/SHASUMS256.txt`)).split('\n');
  const [expected] = lines.map((line) => line.trim().split(/\s+/)).find(([, file]) => file === name) ?? [];
  if (!expected) throw new Error(`SHASUMS256.txt has no checksum for ${name}.`);
  const archive = await download(`${base}/${name}`);
  if (sha256(archive) !== expected) {
    throw new Error(`${name} does not match its checksum: expected ${expected}, got ${sha256(archive)}.`);
  }
  const extract = (path) => extractFile(name, archive, `${name.replace(/\.(zip|tar\.gz)$/, '')}/${path}`);
  return { binary: extract(target.binary), licence: extract('LICENSE') };
}

/** Node's licence must be distributed with it. Official archives have it beside the binary or one level up. */
export function readNode(target, path) {
  if (!existsSync(path)) throw new Error(`There is no file at ${path}.`);
  const binary = readFileSync(path);
  if (!SIGNATURES[target.platform].some((start) => binary.toString('hex', 0, 4).startsWith(start))) {
    throw new Error(`${path} is not a program for ${target.platform}.`);
  }
  const runsHere = target.platform === process.platform && target.arch === process.arch;
  if (runsHere && spawnSync(resolve(path), ['--eval', "require('node:sqlite')"]).status !== 0) {
    throw new Error(`${path} cannot load node:sqlite, which rooms need. Use Node 22.13 or later.`);
  }
  const licence = ['.', '..'].map((folder) => join(dirname(path), folder, 'LICENSE')).find(existsSync);
  if (!licence) throw new Error(`Put Node's LICENSE file beside ${path}, or in the folder above it.`);
  return { binary, licence: readFileSync(licence) };
}
