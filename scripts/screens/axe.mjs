import { AxeBuilder } from '@axe-core/playwright';

/** What axe finds against WCAG 2.2 AA, in both themes. It leaves the page in the light theme. */
export async function axeFaults(page) {
  const faults = [];
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only colours differ between the themes.
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    else axe.withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']);
    for (const { id, nodes } of (await axe.analyze()).violations) {
      faults.push(...nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`));
    }
  }
  return faults;
}
