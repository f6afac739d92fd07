import { cellOf, cellUnder } from './drag.ts';

export const RIGHT_BUTTON = 2;

export interface StrokeHandlers {
  /** The pointer is over another cell, or over none. */
  over(cell: string | undefined): void;
  /** It was let go over a cell, or over none. */
  end(cell: string | undefined): void;
}

/** Follows a pointer that is held down across the board. */
export function watchStroke(press: PointerEvent, { over, end }: StrokeHandlers): void {
  const done = new AbortController();
  let last = cellOf(press.target);
  function follow({ type, pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== press.pointerId) return;
    const cell = type === 'pointercancel' ? undefined : cellUnder(clientX, clientY);
    if (type !== 'pointermove') {
      done.abort();
      end(cell);
    } else if (cell !== last) over(cell);
    last = cell;
  }
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, follow, { signal: done.signal });
}
