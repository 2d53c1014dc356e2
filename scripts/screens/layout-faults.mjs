/** Runs in the page, so it can use nothing outside itself. Gives a line for each fault of layout on screen. */
export function layoutFaults() {
  const MIN_FONT_SIZE = 12;
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  const faults = new Set();
  const quote = (text) => `"${text.trim().slice(0, 50)}"`;
  const ancestors = (element) => (element === root ? [] : [element, ...ancestors(element.parentElement)]);

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  }

  function isShown(element) {
    if (element.closest('select, textarea')) return false;
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    return ancestors(element).every((each) => getComputedStyle(each).clipPath !== 'inset(50%)');
  }

  function checkWords(node) {
    // Links and codes may break anywhere.
    if (node.parentElement.closest('code') || /\S{32}/.test(node.data)) return;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{M}]{2,}/gu)) {
      const [first, ...others] = rectsOf(node, index, index + word.length);
      if (others.some(({ top }) => top - first.top > first.height / 2)) faults.add(`broken: ${quote(word)}`);
    }
  }

  /** Gives the middle half of each line, because a font's box is taller than its letters. */
  function visibleLines(node) {
    let lines = rectsOf(node).map(({ left, right, top, bottom, height }) => {
      return { node, left, right, top: top + height / 4, bottom: bottom - height / 4 };
    });
    for (const element of ancestors(node.parentElement)) {
      const { overflowX, overflowY, textOverflow } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      const isInside = ({ left, right, top, bottom }) =>
        left > box.left - 1 && right < box.right + 1 && top > box.top - 1 && bottom < box.bottom + 1;
      if ([overflowX, overflowY].includes('auto') || textOverflow === 'ellipsis') {
        // Only a table may need to be scrolled sideways.
        const mayBeWider = textOverflow === 'ellipsis' || element.querySelector('table');
        if (!mayBeWider && lines.some(({ left, right }) => left < box.left - 1 || right > box.right + 1))
          faults.add(`cut off at the side: ${quote(node.data)}`);
        lines = lines.filter(isInside);
      } else if (overflowX !== 'visible' || element.matches('button, .button, .panel, td, th')) {
        if (!lines.every(isInside)) faults.add(`does not fit: ${quote(node.data)}`);
        lines = lines.filter(isInside);
      }
    }
    return lines;
  }

  /** Whether a panel lies over one of two lines and under the other. */
  function isPanelBetween(a, b) {
    const layers = document.elementsFromPoint(Math.max(a.left, b.left) + 1, Math.max(a.top, b.top) + 1);
    const depths = [a, b].map(({ node }) => layers.findIndex((layer) => layer.contains(node)));
    return layers.slice(Math.min(...depths), Math.max(...depths)).some((layer) => {
      const { backgroundColor, backgroundImage } = getComputedStyle(layer);
      return backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
    });
  }

  function checkOverlaps(lines) {
    for (const [index, a] of lines.entries()) {
      for (const b of lines.slice(index + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (
          across > 2 &&
          down > 2 &&
          a.node.parentElement !== b.node.parentElement &&
          !isPanelBetween(a, b)
        ) {
          faults.add(`overlap: ${quote(a.node.data)} and ${quote(b.node.data)}`);
        }
      }
    }
  }

  function checkField(field) {
    // These options are users' own lists, whose names may be of any length.
    if (field.querySelector('optgroup > :checked')) return;
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const text = field.selectedOptions?.[0]?.text ?? (field.value ? '' : (field.placeholder ?? ''));
    const arrow = field.matches('select') ? 16 : 0;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - arrow;
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font });
    if (text && pen.measureText(text).width > room + 4) faults.add(`cut off in a field: ${quote(text)}`);
  }

  const lines = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const node = walker.currentNode;
    if (!node.data.trim() || node.parentElement.closest('svg') || !isShown(node.parentElement)) continue;
    const size = Number.parseFloat(getComputedStyle(node.parentElement).fontSize);
    if (size > 0 && size < MIN_FONT_SIZE - 0.1 && /\p{L}{2}/u.test(node.data)) {
      faults.add(`only ${size.toFixed(1)} px high: ${quote(node.data)}`);
    }
    checkWords(node);
    lines.push(...visibleLines(node));
  }
  checkOverlaps(lines);
  for (const field of root.querySelectorAll('select, input')) if (field.checkVisibility()) checkField(field);

  const across = root.scrollWidth - root.clientWidth;
  if (across > 0) faults.add(`${across} px too wide`);
  const down = root.scrollHeight - root.clientHeight;
  if (down > 0 && root.querySelector('main.stage .board')) faults.add(`the board scrolls by ${down} px`);
  return [...faults];
}
