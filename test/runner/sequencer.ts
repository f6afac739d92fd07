import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The folders whose tests wait on a browser, a database or a deadline. */
const WAITS = /\/test\/(browser|club|workshop)\//;

/** Starts with the files that wait. On a fresh checkout Vitest goes by size alone, and would leave one to run on alone. */
export class WaitingFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const waits = ({ moduleId }: TestSpecification): number => Number(WAITS.test(moduleId));
    return (await super.sort(files)).toSorted((one, other) => waits(other) - waits(one));
  }
}
