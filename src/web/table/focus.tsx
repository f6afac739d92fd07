import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Finds a place for the focus when its control has gone: the board for the keyboard, and otherwise the status, which
 * leaves the arrow keys to step through the game. Never another button, which a second Enter would press.
 */
export function refocus(isKeyboard: boolean): void {
  queueMicrotask(() => {
    if (document.activeElement !== document.body) return;
    const place = isKeyboard ? '.stage [data-cell][tabindex="0"]' : '.status-text';
    document.querySelector<HTMLElement | SVGElement>(place)?.focus({ preventScroll: true });
  });
}

/** A button that is there only for a while. If it has the focus when it goes, it hands that on. */
export function TransientButton(props: JSX.IntrinsicElements['button']): JSX.Element {
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = ref.current;
    return () => {
      if (button && button === document.activeElement) refocus(button.matches(':focus-visible'));
    };
  }, []);
  return <button type="button" {...props} ref={ref} />;
}
