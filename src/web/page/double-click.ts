/** Milliseconds and pixels within which two taps are one double tap. Safari does not count taps as it does clicks. */
const DOUBLE_TAP = { time: 350, distance: 30 } as const;

const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest('button, a, [role="button"]') : null;

/**
 * The second click of a double click was aimed at the control that took the first. If that has since gone, been covered
 * or changed its words, the click is dropped, so that it cannot press whatever has come in its place.
 */
export function guardDoubleClicks(): void {
  let first: { readonly click: MouseEvent; readonly control: Element; readonly words: string | null } | undefined;
  let isTouch = false;

  function isRepeat(click: MouseEvent, earlier: MouseEvent): boolean {
    const distance = Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY);
    const isQuick = click.timeStamp - earlier.timeStamp < DOUBLE_TAP.time && distance < DOUBLE_TAP.distance;
    return click.detail > 1 || (isTouch && isQuick);
  }

  function guard(click: MouseEvent): void {
    // A click with no count comes from a key, a label or a script.
    if (click.detail === 0) return;
    if (first && isRepeat(click, first.click)) {
      const now = controlOf(document.elementFromPoint(first.click.clientX, first.click.clientY));
      if (now !== first.control || now.textContent !== first.words) {
        click.preventDefault();
        click.stopImmediatePropagation();
        return;
      }
    }
    const control = controlOf(click.target);
    first = control ? { click, control, words: control.textContent } : undefined;
  }

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
  addEventListener('click', guard, true);
}
