import type { JSX } from 'preact';
import { cellName } from '../../sudoku/grid.ts';
import { Notice } from '../page/notice.tsx';
import type { SudokuProps } from './store.ts';
import { WORDS } from './words.ts';

function Words({ store }: SudokuProps): JSX.Element {
  const hint = store.hint.value;
  const clashes = store.conflicts.value;
  if (store.making.value) return <p>{WORDS.making}</p>;
  if (store.solved.value) return <h2>{WORDS.solved}</h2>;
  if (hint) {
    return (
      <ol>
        {hint.steps.map((step) => (
          <li key={step.reason}>
            <b>{WORDS.technique(step)}.</b> {step.reason}
          </li>
        ))}
      </ol>
    );
  }
  if (clashes.length > 0) return <p class="fault">{WORDS.clash(clashes.map(cellName))}</p>;
  return (
    <>
      <p class="help">{WORDS.byTouch}</p>
      <p class="help keys">{WORDS.byKeys}</p>
    </>
  );
}

/** A hint and its reason, a clash, the end of the game, or else how to play. */
export function Advice({ store }: SudokuProps): JSX.Element {
  const hint = store.hint.value;
  const others = store.others.value.length;
  function obey(): void {
    store.obeyHint();
    // The button is about to go, and the focus would go with it.
    document.querySelector<HTMLElement>(`[data-cell="${hint?.cell}"]`)?.focus();
  }
  return (
    <div class="paper advice">
      <Notice notice={store.notice} />
      <div role="status">
        <Words store={store} />
      </div>
      {hint && (
        <button type="button" class="button small primary" onClick={obey}>
          {WORDS.obey(hint)}
        </button>
      )}
      {store.solved.value && (
        <button type="button" class="button small primary" onClick={() => (store.dialog.value = 'new')}>
          {WORDS.another}
        </button>
      )}
      {others > 0 && !hint && (
        <button type="button" class="button small" onClick={() => (store.dialog.value = 'unfinished')}>
          {WORDS.unfinished(others)}
        </button>
      )}
    </div>
  );
}
