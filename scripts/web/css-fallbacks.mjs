// A PostCSS plugin for what the oldest browsers lack and Lightning CSS does not lower.
import postcss from 'postcss';

const isInKeyframes = (node) => !!node && (node.name === 'keyframes' || isInKeyframes(node.parent));

export const cssFallbacks = {
  postcssPlugin: 'css-fallbacks',
  Once(root) {
    root.walkDecls((declaration) => {
      // A repeated declaration is no fallback for a value with var() in it. tokens.css defines --dvh.
      if (declaration.prop !== '--dvh')
        declaration.value = declaration.value.replace(/([\d.]+)dvh\b/g, 'calc($1 * var(--dvh))');
    });
    root.walkAtRules('media', (rule) => {
      // Lightning CSS lowers `width < 40rem` to `not (min-width: 40rem)`, which is just as new.
      rule.params = rule.params.replace(
        /([<>]) ([\d.]+)/g,
        (_match, sign, limit) => `${sign}= ${(Number(limit) + (sign === '<' ? -0.001 : 0.001)).toFixed(3)}`,
      );
      // A ratio must be two whole numbers.
      rule.params = rule.params.replace(
        /(aspect-ratio[ <>=:]+)([\d.]+)\)/g,
        (_match, name, ratio) => `${name}${Math.round(ratio * 1000)} / 1000)`,
      );
    });
    root.walkRules((rule) => {
      // Transforms apply in this order. An animation may do without them.
      const transforms = ['translate', 'rotate', 'scale'].flatMap((name) => {
        const value = rule.nodes.findLast(({ prop }) => prop === name)?.value;
        return value && value !== 'none' ? `${name}(${postcss.list.space(value).join(', ')})` : [];
      });
      if (transforms.length === 0 || isInKeyframes(rule)) return;
      const fallback = rule
        .clone({ nodes: [] })
        .append({ source: rule.source, prop: 'transform', value: transforms.join(' ') });
      rule.after(postcss.atRule({ name: 'supports', params: 'not (scale: 1)' }).append(fallback));
    });
  },
};
