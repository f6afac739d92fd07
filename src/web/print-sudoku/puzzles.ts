import { useEffect, useMemo, useState } from 'preact/hooks';
import { seedOfPuzzle } from '../../sudoku/generate.ts';
import type { Grid } from '../../sudoku/grid.ts';
import { runInWorker } from '../sudoku/worker-client.ts';
import { sentenceOf } from '../words.ts';
import type { SudokuPrintJob } from './job.ts';

interface Series {
  readonly name: string;
  readonly puzzles: readonly Grid[];
  readonly fault?: string;
}

/** A job's puzzles, as far as they have been made. They come one at a time, so a change of mind waits for one at most. */
export function usePuzzles({ given, isFresh, difficulty, count, seed }: SudokuPrintJob): Omit<Series, 'name'> {
  const name = `${difficulty} ${seed}`;
  const [latest, setLatest] = useState<Series>();
  const series = useMemo(() => (latest?.name === name ? latest : { name, puzzles: [] }), [latest, name]);
  const isShort = isFresh && series.puzzles.length < count && !series.fault;
  useEffect(() => {
    if (!isShort) return undefined;
    let isWanted = true;
    runInWorker((jobs) => jobs.generate({ difficulty, seed: seedOfPuzzle(seed, series.puzzles.length + 1) })).then(
      (puzzle) => isWanted && setLatest({ name, puzzles: [...series.puzzles, puzzle] }),
      (error: unknown) => isWanted && setLatest({ ...series, fault: sentenceOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [series, isShort]);
  return useMemo(
    () => (isFresh ? { ...series, puzzles: series.puzzles.slice(0, count) } : { puzzles: given }),
    [series, isFresh, count, given],
  );
}
