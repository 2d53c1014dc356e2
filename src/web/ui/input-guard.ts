// Stops stray taps and keys before any control sees them. Clicks that come without a pointer or a key,
// as those of assistive technology do, always pass.
import { useLayoutEffect } from 'preact/hooks';
import { createPressFilter, type Press } from './press-filter.ts';

// i18n-ignore: a selector
const CONTROL = 'button, a, summary, label, input, select, textarea';
// i18n-ignore: a selector
const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=file])';
const REPEATABLE = '[data-repeatable], [data-repeatable] :not([aria-pressed])';
/** How far from the first tap the second half of a double tap may land, in pixels. */
const TAP_RADIUS = 40;

const filter = createPressFilter();
let last: { control: Element | null; label: unknown; key?: string; x?: number; y?: number } | undefined;
let isPointerStray = false;
let isKeyStray = false;
let holdTimer: ReturnType<typeof setTimeout> | undefined;

const controlOf = (target: EventTarget | null) => (target as Element | null)?.closest?.(CONTROL) ?? null;
const labelOf = (control: Element | null) => control?.matches(TEXT_FIELD) || control?.textContent;
const isUnchanged = (control: Element | null) =>
  control === last?.control && (control?.matches(REPEATABLE) || labelOf(control) === last.label);

/** The style sheet dims the buttons while a result is held. */
function showHold(): void {
  const remaining = filter.heldFor(performance.now());
  document.documentElement.toggleAttribute('data-result-held', remaining > 0);
  clearTimeout(holdTimer);
  if (remaining > 0) holdTimer = setTimeout(showHold, remaining);
}

function accepts(event: Event, relation: Press['relation'], place: object): boolean {
  const control = controlOf(event.target);
  // The top bar, notices and a dialog's Close button stay usable.
  const isAccepted = filter.accepts({
    time: event.timeStamp,
    relation,
    endsResult: !control?.closest('header, aside'),
  });
  if (isAccepted) last = { control, label: labelOf(control), ...place };
  showHold();
  return isAccepted;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  const { clientX, clientY } = event;
  const control = controlOf(event.target);
  const { x = -Infinity, y = 0 } = last ?? {};
  let relation: Press['relation'] = 'other';
  if (Math.hypot(clientX - x, clientY - y) < TAP_RADIUS) {
    // The browser may move a touch to a control beside it, so the target is asked before the point.
    if (isUnchanged(control)) relation = control?.matches(`${REPEATABLE}, ${TEXT_FIELD}`) ? 'other' : 'same';
    else if (!isUnchanged(controlOf(document.elementFromPoint(x, y)))) relation = 'replaced';
  }
  isPointerStray = !accepts(event, relation, { x: clientX, y: clientY });
}

function onMouseEvent(event: MouseEvent): void {
  if (isPointerStray && event.detail > 0 && controlOf(event.target)) swallow(event);
  if (event.type === 'click') isPointerStray = false;
}

function onKeyDown(event: KeyboardEvent): void {
  const { key } = event;
  const target = event.target as Element;
  const control = controlOf(target);
  const activates =
    key === 'Enter' ? !control?.matches('textarea') : key === ' ' && !control?.matches(TEXT_FIELD);
  // A presenter's remote sends these.
  const advances =
    (key === 'PageDown' || key === 'ArrowRight') && !target.closest?.('[role=group], input, textarea');
  if (!(activates || advances) || event.isComposing) {
    // Whoever moves the focus has chosen where the next key goes.
    if (key === 'Tab') filter.releaseResult();
    last = undefined;
    return;
  }
  if (!event.repeat) {
    let relation: Press['relation'] = 'other';
    if (last?.key === key && !isUnchanged(control)) relation = 'replaced';
    else if (last?.key === key && !target.matches?.(REPEATABLE)) relation = 'same';
    isKeyStray = !accepts(event, relation, { key });
    if (!isKeyStray) return;
  }
  // Away from a control the key may still scroll the page.
  if (control) swallow(event);
  else event.stopImmediatePropagation();
}

export function installInputGuard(): void {
  addEventListener('pointerdown', onPointerDown, true);
  // The touch became a scroll, which is no press.
  addEventListener('pointercancel', () => (last = undefined), true);
  addEventListener('mousedown', onMouseEvent, true);
  addEventListener('click', onMouseEvent, true);
  addEventListener('keydown', onKeyDown, true);
  // Firefox presses a button when Space is released, whatever became of the keydown.
  addEventListener('keyup', (event) => isKeyStray && event.key === ' ' && event.preventDefault(), true);
}

/** From when `hasAppeared` turns true, ignores presses until the result could have been read. */
export function useResultHold(hasAppeared: boolean): void {
  useLayoutEffect(() => {
    if (!hasAppeared) return;
    filter.holdResult(performance.now());
    showHold();
    return () => {
      filter.releaseResult();
      showHold();
    };
  }, [hasAppeared]);
}
