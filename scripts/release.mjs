// Builds the forms of Parlour that need no Node and no terminal. docs/install.md describes them.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { readFolder, zip } from './release/archive.mjs';
import { folderEntries } from './release/folder.mjs';
import { downloadNode, readNode, sha256 } from './release/node-runtime.mjs';
import { TARGETS } from './release/targets.mjs';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

function save(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function saveAndReport(path, content) {
  save(path, content);
  console.log(`${path}  ${(Buffer.byteLength(content) / 1e6).toFixed(1)} MB`);
}

async function buildFolder(name, { out, node: paths, nodeMirror }) {
  const target = TARGETS[name];
  const node = paths?.[name] ? readNode(target, paths[name]) : await downloadNode(target, nodeMirror);
  saveAndReport(join(out, `parlour-${name}.zip`), zip(folderEntries(target, node)));
}

const PARTS = {
  async html({ out, publicUrl }) {
    const { buildSingleFile } = await import('./release/single-file.mjs');
    saveAndReport(join(out, 'parlour.html'), await buildSingleFile({ publicUrl }));
  },
  site({ out }) {
    // Static hosts compress files themselves.
    const entries = readFolder('dist/web').filter(({ path }) => !path.endsWith('.gz'));
    rmSync(join(out, 'site'), { recursive: true, force: true });
    for (const { path, bytes } of entries) save(join(out, 'site', path), bytes);
    saveAndReport(join(out, 'parlour-site.zip'), zip(entries));
  },
  ...Object.fromEntries(Object.keys(TARGETS).map((name) => [name, (options) => buildFolder(name, options)])),
};

function writeChecksums(out) {
  const names = readdirSync(out).filter((name) => /^parlour.*\.(html|zip|tgz)$/.test(name));
  const lines = names.sort().map((name) => `${sha256(readFileSync(join(out, name)))}  ${name}\n`);
  save(join(out, 'SHA256SUMS.txt'), lines.join(''));
}

function parseNodePath(text, earlier) {
  const [, name, path] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (Object.hasOwn(TARGETS, name)) return { ...earlier, [name]: resolve(path) };
  throw new InvalidArgumentError(`Write TARGET=PATH. The targets are ${Object.keys(TARGETS).join(', ')}.`);
}

function parseUrl(text) {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Write an address that starts with https:// or http://.');
}

const program = new Command('npm run release --');
program
  .addArgument(
    program.createArgument('[parts...]', 'what to build (default: all)').choices(Object.keys(PARTS)),
  )
  .option('--out <folder>', 'where to write', (folder) => resolve(folder), join(ROOT, 'release'))
  .option('--node <target=path>', "a target's Node binary, instead of a download", parseNodePath)
  .option('--node-mirror <url>', 'where to download Node', parseUrl, 'https://nodejs.org/dist')
  .option('--public-url <url>', 'the site that links shared from parlour.html open', parseUrl)
  .parse();

const options = program.opts();
process.chdir(ROOT);
for (const part of program.args.length > 0 ? program.args : Object.keys(PARTS)) {
  try {
    await PARTS[part](options);
  } catch (error) {
    console.error(`${part} was not built. ${error.message}`);
    process.exitCode = 1;
  }
}
mkdirSync(options.out, { recursive: true });
writeChecksums(options.out);
