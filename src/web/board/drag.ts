import { signal } from '@preact/signals';
import type { Piece } from '../../game/types.ts';

/** A piece under the pointer. `x` and `y` are in the viewport. */
export interface Drag {
  readonly piece: Piece;
  /** Where it was lifted from, unless that was a hand. */
  readonly from: string | undefined;
  readonly over: string | undefined;
  readonly x: number;
  readonly y: number;
}

export interface DragHandlers {
  /** If there is one, it is called at once, in place of the click. */
  readonly pick?: (() => void) | undefined;
  lift?(): void;
  drop(cell: string | undefined): void;
}

export const drag = signal<Drag | undefined>(undefined);

/** Pixels that a press may wander and still be a click. */
const DRAG_THRESHOLD = 6;

export function cellOf(target: EventTarget | null): string | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest('[data-cell]')?.getAttribute('data-cell') ?? target.getAttribute('data-near') ?? undefined;
}

export const cellUnder = (x: number, y: number): string | undefined => cellOf(document.elementFromPoint(x, y));

/** The browser follows a press with a click, which would undo what the press has done. A key's click has no `detail`. */
function swallowClick(): void {
  const done = new AbortController();
  const options = { capture: true, once: true, signal: done.signal };
  addEventListener('click', (event) => event.detail > 0 && event.stopPropagation(), options);
  addEventListener('pointerdown', () => done.abort(), options);
}

/** Follows a press on a piece. Until the pointer has moved a little, it is no drag. */
export function watchPress(press: PointerEvent, piece: Piece, from: string | undefined, handlers: DragHandlers): void {
  if (!press.isPrimary || press.button !== 0) return;
  const done = new AbortController();
  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', listener: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), { signal: done.signal });
  const release = (cell: string | undefined): void => {
    done.abort();
    if (drag.value || handlers.pick) swallowClick();
    if (!drag.value) return;
    drag.value = undefined;
    handlers.drop(cell);
  };

  on('pointermove', ({ clientX: x, clientY: y }) => {
    if (!drag.value) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < DRAG_THRESHOLD) return;
      handlers.lift?.();
    }
    drag.value = { piece, from, over: cellUnder(x, y), x, y };
  });
  on('pointerup', ({ clientX, clientY }) => release(cellUnder(clientX, clientY)));
  on('pointercancel', () => release(undefined));
  handlers.pick?.();
}
