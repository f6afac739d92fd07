import type { JSX } from 'preact';
import { humanise } from '../../formats/words.ts';
import { blanksIn } from '../../sudoku/grid.ts';
import { Icon } from '../page/icon.tsx';
import { mount } from '../page/mount.ts';
import { SiteHeader } from '../page/site-header.tsx';
import { SITE_WORDS } from '../words.ts';
import { Advice } from './advice.tsx';
import { Extras, Keypad, Tools } from './controls.tsx';
import { NewDialog, OpenDialog } from './dialogs.tsx';
import { SudokuGrid } from './grid.tsx';
import { pressKey } from './keys.ts';
import { type SudokuProps, SudokuStore } from './store.ts';
import { UnfinishedDialog } from './unfinished.tsx';
import { WORDS } from './words.ts';
import './advice.css';
import './controls.css';
import './dialogs.css';
import './grid.css';
import './sudoku.css';

function Heading({ store }: SudokuProps): JSX.Element {
  const classification = store.classification.value;
  const blanks = blanksIn(store.state.value.grid);
  const level =
    classification === 'none' || classification === 'many'
      ? WORDS.classifications[classification]
      : classification && humanise(classification);
  return (
    <div class="heading">
      <hgroup>
        <h1>{SITE_WORDS.sudoku}</h1>
        <p>{level && (blanks > 0 ? `${level} · ${WORDS.toGo(blanks)}` : level)}</p>
      </hgroup>
      <button type="button" class="button small" onClick={() => (store.dialog.value = 'open')}>
        {WORDS.open}
      </button>
      <button type="button" class="button small" onClick={() => (store.dialog.value = 'new')}>
        <Icon name="plus" />
        {WORDS.fresh}
      </button>
    </div>
  );
}

function Page({ store }: SudokuProps): JSX.Element {
  return (
    <div class="sudoku">
      <SiteHeader />
      <main>
        <Heading store={store} />
        <SudokuGrid store={store} />
        <Keypad store={store} />
        <Tools store={store} />
        <Advice store={store} />
        <Extras store={store} />
      </main>
      {store.dialog.value === 'new' && <NewDialog store={store} />}
      {store.dialog.value === 'open' && <OpenDialog store={store} />}
      {store.dialog.value === 'unfinished' && <UnfinishedDialog store={store} />}
    </div>
  );
}

document.title = SITE_WORDS.pageTitle(SITE_WORDS.sudoku);
const store = new SudokuStore();
addEventListener('keydown', (event) => {
  if (!store.dialog.value && pressKey(store, event)) event.preventDefault();
});
addEventListener('paste', (event) => {
  if (store.dialog.value) return;
  event.preventDefault();
  store.pasted.value = event.clipboardData?.getData('text') ?? '';
  store.dialog.value = 'open';
});
mount(<Page store={store} />);
