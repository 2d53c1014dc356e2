// Collects the licence of every package that a build bundles. Vite's own list leaves out those of workers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^[^\0]*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function noticeFor(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  return [`## ${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}

/** Give `plugin` to Rolldown, or merge `viteConfig` into Vite's. `text()` is complete once the build has ended. */
export function collectLicences() {
  const folders = new Set();
  const plugin = {
    name: 'collect-licences',
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) => file.moduleIds ?? []);
      for (const folder of modules.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? [])) folders.add(folder);
    },
  };
  return {
    plugin,
    viteConfig: { plugins: [plugin], worker: { plugins: () => [plugin] }, build: { license: false } },
    /** Adds a package whose code reaches the output without passing through the bundler. */
    add: (name) => void folders.add(join('node_modules', name)),
    text() {
      const notices = [...new Set([...folders].map(noticeFor))].sort();
      const parts = [
        readFileSync('LICENSE'),
        readFileSync('THIRD-PARTY.md'),
        '# Bundled libraries',
        ...notices,
      ];
      return `${parts.join('\n\n')}\n`;
    },
  };
}
