import { LIMITS } from '../../rules/limits.ts';
import { errorAt, formatProblem, GameFileError, type Place, type Problem } from '../problem.ts';

export const MAX_PROBLEMS = 50;

/** Gathers problems, so that one run reports every mistake that does not depend on another. */
export class ProblemCollector {
  readonly #problems = new Map<string, Problem>();

  #budget = { steps: LIMITS.readingSteps as number };

  /** A collector with no problems of its own, for reading the same file another way. */
  fork(): ProblemCollector {
    const fork = new ProblemCollector();
    fork.#budget = this.#budget;
    return fork;
  }

  /** Counts work, and refuses a file that takes too much to read. */
  spend(place: Place, steps: number): void {
    this.#budget.steps -= steps;
    if (this.#budget.steps >= 0) return;
    const limit = LIMITS.readingSteps.toLocaleString('en');
    throw errorAt(
      place,
      `reading the file takes more than ${limit} steps; use fewer cells, directions, moves or options`,
      'over-limit',
    );
  }

  get problems(): Problem[] {
    return [...this.#problems.values()].sort(
      (a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column,
    );
  }

  /** What `read` gives, or undefined if it finds a mistake. A broken limit stops everything. */
  attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof GameFileError) || error.code === 'over-limit') throw error;
      for (const problem of error.problems) this.#problems.set(formatProblem(problem), problem);
      if (this.#problems.size >= MAX_PROBLEMS) this.throwErrors();
      return undefined;
    }
  }

  warn({ file, line, column }: Place, message: string): void {
    const problem: Problem = { file, line, column, severity: 'warning', message };
    this.#problems.set(formatProblem(problem), problem);
  }

  throwErrors(): void {
    if ([...this.#problems.values()].some(({ severity }) => severity === 'error')) this.abandon();
  }

  /** Gives up, because something that the rest depends on has a mistake in it. */
  abandon(): never {
    throw new GameFileError(this.problems.filter(({ severity }) => severity === 'error'));
  }
}
