/** Work that pauses after each costly part, so that a server can answer other requests between them. */
export type Resumable<Result> = Generator<void, Result, void>;

/** Does all of the work at once. */
export function runToEnd<Result>(steps: Resumable<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
