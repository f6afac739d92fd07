import type { JSX } from 'preact';
import { BLANK, CELL_NAMES, DIGITS, digitAt, sees } from '../../sudoku/grid.ts';
import { marksAt } from './moves.ts';
import type { SudokuProps } from './store.ts';
import { WORDS } from './words.ts';

/** The numbers of the rows or the columns, by which hints name cells. */
const Ruler = ({ along }: { readonly along: 'rows' | 'columns' }): JSX.Element => (
  <div class={`ruler ${along}`} aria-hidden="true">
    {DIGITS.map((number) => (
      <span key={number}>{`${along[0]}${number}`}</span>
    ))}
  </div>
);

export function SudokuGrid({ store }: SudokuProps): JSX.Element {
  const state = store.state.value;
  const selected = store.selected.value;
  const hint = store.hint.value;
  const solved = store.solved.value;
  const chosenDigit = solved ? 0 : digitAt(state.grid, selected);
  const evidence = new Set(hint?.steps.flatMap(({ cells }) => cells));

  function showCell(name: string, cell: number): JSX.Element {
    const digit = digitAt(state.grid, cell);
    const marks = marksAt(state, cell);
    const clue = store.puzzle.value[cell] !== BLANK;
    const clash = store.conflicts.value.includes(cell);
    const states = {
      clue,
      clash,
      selected: cell === selected && !solved,
      near: !hint && !solved && sees(cell, selected),
      twin: !hint && digit > 0 && digit === chosenDigit,
      evidence: evidence.has(name),
      hinted: hint?.cell === name,
    };
    const select = (): number => (store.selected.value = cell);
    return (
      <button
        key={name}
        type="button"
        class={Object.entries(states)
          .flatMap(([state, holds]) => (holds ? state : []))
          .join(' ')}
        data-cell={name}
        tabIndex={cell === selected ? 0 : -1}
        aria-label={WORDS.cell(name, digit, clue, marks, clash)}
        onFocus={select}
        onClick={select}
      >
        {digit || null}
        {marks.length > 0 && (
          <span class="marks">
            {DIGITS.map((mark) => (
              <span key={mark} class={mark === chosenDigit ? 'lit' : undefined}>
                {marks.includes(mark) && mark}
              </span>
            ))}
          </span>
        )}
      </button>
    );
  }

  return (
    <div class={solved ? 'sheet solved' : 'sheet'}>
      <Ruler along="columns" />
      <Ruler along="rows" />
      <fieldset class="cells" aria-label={WORDS.grid} aria-busy={store.making.value}>
        {CELL_NAMES.map(showCell)}
      </fieldset>
    </div>
  );
}
