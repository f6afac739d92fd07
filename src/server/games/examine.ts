// The program that `examiner.ts` runs.
import { type Allowance, examine } from './examination.ts';
import { answerOrders } from './subprocess-main.ts';

export interface Submission extends Allowance {
  readonly source: string;
}

await answerOrders(({ source, ...allowance }: Submission) => examine(source, allowance));
