import type { JSX } from 'preact';
import { BLANK, blanksIn, CELLS, columnOf, type Grid, rowOf } from '../../sudoku/grid.ts';
import { DialogButton } from '../online/form.tsx';
import { dateAndTime } from '../page/date-and-time.ts';
import { Dialog } from '../page/dialog.tsx';
import { gridStateOf } from './moves.ts';
import type { SavedAttempt } from './saved.ts';
import type { SudokuProps } from './store.ts';
import { WORDS } from './words.ts';

const squaresOf = (grid: Grid): string =>
  CELLS.flatMap((cell) => (grid[cell] === BLANK ? [] : `M${columnOf(cell)} ${rowOf(cell)}h.8v.8h-.8z`)).join('');

function Row({ store, attempt }: SudokuProps & { readonly attempt: SavedAttempt }): JSX.Element {
  const { grid } = gridStateOf(attempt);
  return (
    <li>
      <button
        type="button"
        class="resume"
        onClick={({ currentTarget }) => {
          store.open(attempt);
          currentTarget.closest('dialog')?.close();
        }}
      >
        <svg viewBox="-0.4 -0.4 9.6 9.6" aria-hidden="true">
          <path class="written" d={squaresOf(grid)} />
          <path d={squaresOf(attempt.puzzle)} />
        </svg>
        <b>{WORDS.progress(blanksIn(attempt.puzzle) - blanksIn(grid), blanksIn(grid))}</b>
        <small>{dateAndTime(attempt.savedAt)}</small>
      </button>
      <DialogButton
        label={WORDS.delete}
        class="small quiet"
        title={WORDS.deleteTitle}
        accept={WORDS.delete}
        work={async () => store.delete(attempt)}
      >
        <p>{WORDS.deleting}</p>
      </DialogButton>
    </li>
  );
}

/** The other puzzles that this browser keeps. */
export function UnfinishedDialog({ store }: SudokuProps): JSX.Element {
  const others = store.others.value;
  return (
    <Dialog title={WORDS.unfinishedTitle} onClose={() => (store.dialog.value = undefined)}>
      <p>{others.length > 0 ? WORDS.aboutUnfinished : WORDS.noUnfinished}</p>
      <ul class="unfinished">
        {others.map((attempt) => (
          <Row key={attempt.id} store={store} attempt={attempt} />
        ))}
      </ul>
    </Dialog>
  );
}
