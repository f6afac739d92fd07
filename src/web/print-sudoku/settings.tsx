import type { JSX } from 'preact';
import { LONGEST_TITLE } from '../../draw/print/settings.ts';
import { defaultPerPage, PER_PAGE } from '../../draw/print/sudoku.ts';
import { humanise } from '../../formats/words.ts';
import { DIFFICULTIES, type Difficulty } from '../../sudoku/grade.ts';
import { Field } from '../page/field.tsx';
import { randomId } from '../page/random-id.ts';
import { Segments } from '../page/segments.tsx';
import { COUNTS, countOf, type SudokuPrintJob } from './job.ts';
import { WORDS } from './words.ts';

interface Props {
  readonly job: SudokuPrintJob;
  onChange(changes: Partial<SudokuPrintJob>): void;
}

function NewPuzzles({ job, onChange }: Props): JSX.Element {
  return (
    <>
      <Segments
        legend={WORDS.difficulty}
        class="wide"
        options={DIFFICULTIES.map((each) => [each, humanise(each)])}
        value={job.difficulty}
        onChange={(chosen) => onChange({ difficulty: chosen as Difficulty })}
      />
      <Field label={WORDS.count}>
        <select value={job.count} onChange={({ currentTarget }) => onChange({ count: Number(currentTarget.value) })}>
          {COUNTS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </Field>
      <button type="button" class="button" onClick={() => onChange({ seed: randomId() })}>
        {WORDS.others}
      </button>
    </>
  );
}

export function Settings({ job, onChange }: Props): JSX.Element {
  return (
    <div class="print-fields sudoku-fields">
      {job.given.length > 0 && (
        <Segments
          legend={WORDS.puzzles}
          class="wide"
          options={Object.entries({ given: WORDS.given(job.given.length), fresh: WORDS.fresh })}
          value={job.isFresh ? 'fresh' : 'given'}
          onChange={(chosen) => onChange({ isFresh: chosen === 'fresh' })}
        />
      )}
      {job.isFresh && <NewPuzzles job={job} onChange={onChange} />}
      <Segments
        legend={WORDS.perPage}
        class="wide"
        options={PER_PAGE.map((each) => [String(each), each])}
        value={String(job.perPage ?? defaultPerPage(countOf(job)))}
        onChange={(chosen) => onChange({ perPage: Number(chosen) })}
      />
      <Segments
        legend={WORDS.paper}
        class="wide"
        options={Object.entries(WORDS.papers)}
        value={job.paper}
        onChange={(paper) => onChange({ paper })}
      />
      <label class="wide">
        {WORDS.title}
        <input
          type="text"
          value={job.title}
          maxLength={LONGEST_TITLE}
          onInput={(event) => onChange({ title: event.currentTarget.value })}
        />
      </label>
      <label class="wide tick">
        <input type="checkbox" checked={job.solutions} onChange={() => onChange({ solutions: !job.solutions })} />
        {WORDS.solutions}
      </label>
    </div>
  );
}
