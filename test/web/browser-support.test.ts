import postcss from 'postcss';
import { expect, test } from 'vitest';
import { unsupportedInScript, unsupportedInStyles } from '../../scripts/web/browser-support.mjs';
import { cssFallbacks } from '../../scripts/web/css-fallbacks.mjs';

test.each([
  ['a.split(/(?<= )/)', ['regex lookbehind']],
  ['RegExp(`[\\\\p{L}--a]`,`v`)', ['regex flag v']],
  ['Object.groupBy(a,b);URL.canParse(c)', ['Object.groupBy', 'URL.canParse']],
  ['class A{static{a()}}', ['static block']],
  ['a.union(b)', ['union']],
  ['class A{union(b){}}new A().union(1)', []],
  ['a.toSorted().at(-1);/(?<name>a)/.exec(b)', []],
])('in the script %s, old browsers lack %j', (code, names) => {
  expect(unsupportedInScript(code)).toEqual(names);
});

test.each([
  ['@media (width < 3rem){a{top:0}}', ['level 4 media query']],
  ['@media not (min-width:3rem){a{top:0}}', ['level 4 media query']],
  ['a{height:100svh;color:color-mix(in srgb,red,blue)}', ['svh', 'color-mix']],
  ['a{field-sizing:content}a:user-invalid{top:0}', ['field-sizing', 'user-invalid']],
  ['@supports (field-sizing:content){a{field-sizing:content}}', []],
  ['a{container-type:size;width:3cqw;aspect-ratio:1}', []],
])('in the styles %s, old browsers lack %j', (styles, names) => {
  expect(unsupportedInStyles(styles)).toEqual(names);
});

test('transforms and dvh get fallbacks', () => {
  const { css } = postcss([cssFallbacks]).process('a{scale:2;translate:0 -50%;height:100dvh}', {
    from: undefined,
  });
  expect(css).toContain('height:calc(100 * var(--dvh))');
  expect(css).toMatch(
    /@supports not \(scale: 1\)\s*\{\s*a\s*\{\s*transform:\s*translate\(0, -50%\) scale\(2\)/,
  );
});

test('a strict range becomes one that can be lowered to min- and max-', () => {
  const { css } = postcss([cssFallbacks]).process('@media (width < 40rem) and (height > 9rem) {}', {
    from: undefined,
  });
  expect(css).toBe('@media (width <= 39.999rem) and (height >= 9.001rem) {}');
});
