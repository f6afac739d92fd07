import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { decode } from '../../formats/decode.ts';
import { humanise } from '../../formats/words.ts';
import { countSolutions, DIFFICULTIES, readSudokus, type SudokuEntry } from '../../sudoku/index.ts';
import { Message } from '../page/message.tsx';
import { SITE_WORDS, sentenceOf } from '../words.ts';
import { movesOf } from './moves.ts';
import type { AtSudoku } from './store.ts';
import { WORDS } from './words.ts';

interface DialogProps extends AtSudoku {
  readonly title: string;
  readonly children: ComponentChildren;
  /** The button beside Cancel. */
  readonly action?: JSX.Element;
}

/** Any button that submits the form also closes the dialog. */
function Dialog({ store, title, children, action }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={() => (store.dialog.value = undefined)}>
      <form method="dialog">
        <h2 id="dialog-title">{title}</h2>
        {children}
        <footer>
          <button type="submit" class="button quiet">
            {SITE_WORDS.cancel}
          </button>
          {action}
        </footer>
      </form>
    </dialog>
  );
}

export function NewDialog({ store }: AtSudoku): JSX.Element {
  return (
    <Dialog store={store} title={WORDS.freshTitle}>
      {DIFFICULTIES.map((difficulty) => (
        <button key={difficulty} type="submit" class="button level" onClick={() => store.make(difficulty)}>
          {humanise(difficulty)}
          <small>{WORDS.levels[difficulty]}</small>
        </button>
      ))}
    </Dialog>
  );
}

/** About 12,000 puzzles, which a menu can still list. */
const MOST_BYTES = 2 ** 20;

function faultOf(entry: SudokuEntry): string | undefined {
  if (entry.error) return sentenceOf(entry.error);
  return countSolutions(entry.grid, 1) === 0 ? WORDS.noSolution : undefined;
}

export function OpenDialog({ store }: AtSudoku): JSX.Element {
  const text = store.pasted.value;
  const [index, setIndex] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const entries = useMemo(() => (text.trim() && text.length <= MOST_BYTES ? [...readSudokus(text)] : []), [text]);
  const entry = entries[index];
  const trouble = refusal ?? (text.length > MOST_BYTES ? WORDS.tooLarge : entry && faultOf(entry));

  function show(contents: string, refused?: string): void {
    store.pasted.value = contents;
    setIndex(0);
    setRefusal(refused);
  }

  async function load(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MOST_BYTES) return show('', WORDS.tooLarge);
    await file.arrayBuffer().then(
      (bytes) => show(decode(new Uint8Array(bytes))),
      (error) => show('', sentenceOf(error)),
    );
  }

  const play = (
    <button
      type="submit"
      class="button primary"
      disabled={!entry || Boolean(trouble)}
      onClick={() => entry && !entry.error && store.start({ puzzle: entry.grid, moves: movesOf(entry) })}
    >
      {WORDS.play}
    </button>
  );
  return (
    <Dialog store={store} title={WORDS.openTitle} action={play}>
      <label>
        {WORDS.paste}
        <textarea
          rows={9}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => show(currentTarget.value)}
        />
      </label>
      <label>
        {WORDS.file}
        <input type="file" onChange={({ currentTarget }) => load(currentTarget.files?.[0])} />
      </label>
      {entries.length > 1 && (
        <label>
          {WORDS.which}
          <select value={index} onChange={({ currentTarget }) => setIndex(Number(currentTarget.value))}>
            {entries.map(({ line }, each) => (
              <option key={line} value={each}>
                {WORDS.entry(each, line)}
              </option>
            ))}
          </select>
        </label>
      )}
      <p class="fault" role="alert">
        {trouble && <Message text={trouble} />}
      </p>
    </Dialog>
  );
}
