import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { Icon } from './icon.tsx';

// i18n-ignore: the product's name
export const APP_NAME = 'Parlour';

interface PageFrameProps {
  readonly title: string;
  readonly accent?: GameId | undefined;
  /** A `sheet` scrolls like a document. A `stage` fills the window and is a size container. */
  readonly layout?: 'sheet' | 'stage';
  /** A class for the element around the bar and the content. It may set `--stage-min-height`. */
  readonly class?: string | undefined;
  /** Buttons for the bar at the top. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Page({
  title,
  accent,
  layout = 'sheet',
  class: className,
  actions,
  children,
}: PageFrameProps) {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = `${title} · ${APP_NAME}`;
  }, [title]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={className} data-accent={accent}>
      <header class="bar">
        <a class="button quiet" href="#/" aria-label={t('Parlour home')}>
          <Icon name="home" />
        </a>
        <h1 dir="auto">{title}</h1>
        {actions}
      </header>
      <main ref={main} tabIndex={-1} class={layout === 'sheet' ? 'sheet stack' : 'stage'}>
        {children}
      </main>
    </div>
  );
}

/** `children` are buttons that offer a way out. */
export function ProblemPage({ message, children }: { message: string; children?: ComponentChildren }) {
  return (
    <Page title={t('That did not work')}>
      <p role="alert">{message}</p>
      <p class="row">
        {children}
        <a class={children ? 'button' : 'button primary'} href="#/">
          {t('See all the games')}
        </a>
      </p>
    </Page>
  );
}
