import type { JSX, TargetedEvent } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { cleanText } from '../../formats/decode.ts';
import { humanise } from '../../formats/words.ts';
import { DIFFICULTIES, type Difficulty } from '../../sudoku/grade.ts';
import { readSudokus, type SudokuEntry } from '../../sudoku/read.ts';
import { countSolutions } from '../../sudoku/solve.ts';
import { Dialog } from '../page/dialog.tsx';
import { Field } from '../page/field.tsx';
import { FormError } from '../page/message.tsx';
import { readTextFile } from '../page/read-file.ts';
import { sentenceOf } from '../words.ts';
import { movesOf } from './moves.ts';
import { saveTyped } from './saved.ts';
import type { SudokuProps } from './store.ts';
import { WORDS } from './words.ts';

export function NewDialog({ store }: SudokuProps): JSX.Element {
  function make({ currentTarget }: TargetedEvent<HTMLElement>, difficulty: Difficulty): void {
    void store.make(difficulty);
    currentTarget.closest('dialog')?.close();
  }
  return (
    <Dialog
      title={WORDS.freshTitle}
      footer={store.isSaved.value && WORDS.stays}
      onClose={() => (store.dialog.value = undefined)}
    >
      <div class="levels">
        {DIFFICULTIES.map((difficulty) => (
          <button key={difficulty} type="button" class="button" onClick={(event) => make(event, difficulty)}>
            {humanise(difficulty)}
            <small>{WORDS.levels[difficulty]}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** About 12,000 puzzles, which a menu can still list. */
const MAX_BYTES = 2 ** 20;

function errorOf(entry: SudokuEntry): string | undefined {
  if (entry.error) return sentenceOf(entry.error);
  return countSolutions(entry.grid, 1) === 0 ? WORDS.noSolution : undefined;
}

export function OpenDialog({ store }: SudokuProps): JSX.Element {
  const text = store.pasted.value;
  const [index, setIndex] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const entries = useMemo(() => (text.trim() && text.length <= MAX_BYTES ? [...readSudokus(text)] : []), [text]);
  const entry = entries[index];
  const trouble = refusal ?? (text.length > MAX_BYTES ? WORDS.tooLarge : entry && errorOf(entry));

  function show(contents: string): void {
    store.pasted.value = contents;
    setIndex(0);
    setRefusal(undefined);
  }

  function type(contents: string): void {
    show(contents);
    saveTyped(contents);
  }

  async function load(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_BYTES) return setRefusal(WORDS.tooLarge);
    await readTextFile(file).then(
      (contents) => show(cleanText(contents)),
      (error) => setRefusal(sentenceOf(error)),
    );
  }

  function play(): boolean {
    if (entry && !entry.error) store.open({ puzzle: entry.grid, moves: movesOf(entry) });
    saveTyped('');
    return true;
  }

  return (
    <Dialog
      title={WORDS.openTitle}
      accept={WORDS.play}
      isBlocked={!entry || Boolean(trouble)}
      onSubmit={play}
      onClose={() => (store.dialog.value = undefined)}
    >
      <Field label={WORDS.paste}>
        <textarea
          rows={9}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </Field>
      <Field label={WORDS.file}>
        <input type="file" onChange={({ currentTarget }) => load(currentTarget.files?.[0])} />
      </Field>
      {entries.length > 1 && (
        <Field label={WORDS.which}>
          <select value={index} onChange={({ currentTarget }) => setIndex(Number(currentTarget.value))}>
            {entries.map(({ line }, each) => (
              <option key={line} value={each}>
                {WORDS.entry(each, line)}
              </option>
            ))}
          </select>
        </Field>
      )}
      <FormError text={trouble} />
    </Dialog>
  );
}
