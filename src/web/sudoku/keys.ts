import { columnOf, rowOf } from '../../sudoku/grid.ts';
import type { SudokuStore } from './store.ts';

/** Rows down and columns across. */
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -8],
  End: [0, 8],
  PageUp: [-8, 0],
  PageDown: [8, 0],
};

const within = (line: number): number => Math.min(8, Math.max(0, line));

/** Acts on a key, and says whether it was one of the game's. */
export function pressKey(store: SudokuStore, event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' || event.shiftKey) return false;
    store.undo();
    return true;
  }
  const step = STEPS[event.key];
  // The key's place counts as well as its sign, since Shift turns 1 into `!`, and French keys need Shift for digits.
  const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(event.code)?.[1];
  if (step) {
    const cell = store.selected.value;
    store.selected.value = 9 * within(rowOf(cell) + step[0]) + within(columnOf(cell) + step[1]);
    document.querySelectorAll<HTMLElement>('[data-cell]')[store.selected.value]?.focus();
  } else if (digit === '0' || ['backspace', 'delete', '.'].includes(key)) store.erase();
  else if (digit) {
    if (!event.repeat) store.enter(Number(digit), store.pencil.value || (event.shiftKey && digit !== key));
  } else if (key === 'p') store.switchPencil();
  else if (key === 'h') void (store.hint.value ? store.obeyHint() : store.askHint());
  else if (key === 'u') store.undo();
  else if (key === 'escape') store.hint.value = undefined;
  else return false;
  return true;
}
