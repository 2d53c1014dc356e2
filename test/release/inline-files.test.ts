import { expect, test } from 'vitest';
import { inlineFiles } from '../../scripts/release/inline-files.mjs';

const SCRIPT = '<script type="module" crossorigin src="./app.js"></script>';
const inline = (files) => inlineFiles(new Map(Object.entries(files)), (name) => Buffer.from(name));

test('a script is inlined so that its strings cannot end it, and they keep their values', () => {
  const text = '</SCRIPT><!-- $& <link href="./a.css">';
  const html = inline({ 'index.html': SCRIPT, 'app.js': `return ${JSON.stringify(text)}` });
  const [, code] = /^<script type="module">(.*)<\/script>$/.exec(html);
  expect(code).not.toMatch(/<\/script|<!--/i);
  expect(new Function(code)()).toBe(text);
});

test('style sheets and icons are inlined', () => {
  const page = '<link rel="stylesheet" crossorigin href="./a.css"><link rel="icon" href="./i.png">';
  expect(inline({ 'index.html': page, 'a.css': 'b{}' })).toBe(
    `<style>b{}</style><link rel="icon" href="data:image/png;base64,${btoa('i.png')}">`,
  );
});

test('a file that would be left outside the page stops the build', () => {
  expect(() => inline({ 'index.html': SCRIPT, 'app.js': '', 'worker.js': '' })).toThrow(
    'not inlined: worker.js',
  );
  expect(() => inline({ 'index.html': '<link rel="manifest" href="./m.json">' })).toThrow('m.json');
});
