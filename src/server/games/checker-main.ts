// The program that `checker.ts` runs.
import { type Budget, checkUpload } from './checks.ts';
import { serveRequests } from './subprocess-main.ts';

export interface CheckRequest extends Budget {
  readonly source: string;
}

await serveRequests(({ source, ...budget }: CheckRequest) => checkUpload(source, budget));
