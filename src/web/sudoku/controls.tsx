import type { JSX } from 'preact';
import { DIGITS } from '../../sudoku/grid.ts';
import { Icon } from '../page/icon.tsx';
import { diagramLink, printLink } from './link.ts';
import { MARK_ALL } from './moves.ts';
import type { SudokuProps } from './store.ts';
import { WORDS } from './words.ts';

export function Keypad({ store }: SudokuProps): JSX.Element {
  const { grid } = store.state.value;
  return (
    <fieldset class={store.pencil.value ? 'keypad pencilled' : 'keypad'} aria-label={WORDS.digits}>
      {DIGITS.map((digit) => {
        const left = Math.max(0, 9 - [...grid].filter((cell) => cell === `${digit}`).length);
        return (
          <button key={digit} type="button" class={left ? 'button' : 'button spent'} onClick={() => store.enter(digit)}>
            <b>{digit}</b> <small>{WORDS.left(left)}</small>
          </button>
        );
      })}
    </fieldset>
  );
}

export function Tools({ store }: SudokuProps): JSX.Element {
  const { attempt, pencil, solved } = store;
  const tools = [
    { icon: 'undo', label: WORDS.undo, disabled: !attempt.value?.moves.length, act: () => store.undo() },
    { icon: 'erase', label: WORDS.erase, disabled: false, act: () => store.erase() },
    { icon: 'pencil', label: WORDS.pencil, disabled: false, act: () => store.switchPencil() },
    { icon: 'hint', label: WORDS.hint, disabled: solved.value, act: () => store.askHint() },
  ] as const;
  return (
    <fieldset class="tools" aria-label={WORDS.tools}>
      {tools.map(({ icon, label, disabled, act }) => (
        <button
          key={icon}
          type="button"
          class="button quiet"
          disabled={disabled}
          aria-pressed={icon === 'pencil' ? pencil.value : undefined}
          onClick={act}
        >
          <Icon name={icon} />
          {label}
        </button>
      ))}
    </fieldset>
  );
}

/** What is wanted only now and then. */
export function Extras({ store }: SudokuProps): JSX.Element {
  const puzzle = store.puzzle.value;
  return (
    <div class="extras">
      <button type="button" class="button small quiet" onClick={() => store.play(MARK_ALL)}>
        {WORDS.markAll}
      </button>
      <button
        type="button"
        class="button small quiet"
        disabled={!store.attempt.value?.moves.length}
        onClick={() => store.open({ puzzle, moves: [] })}
      >
        {WORDS.restart}
      </button>
      <a class="button small quiet" href={diagramLink(store.state.value.grid)}>
        {WORDS.diagram}
      </a>
      <a class="button small quiet" href={store.attempt.value ? printLink(puzzle) : '/print/sudoku'}>
        {WORDS.print}
      </a>
    </div>
  );
}
