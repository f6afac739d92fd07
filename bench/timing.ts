/** Something to time. It returns how much work it did, or that and the milliseconds that it measured itself. */
export type Job = () => number | Promise<{ work: number; milliseconds: number }>;

export interface Timing {
  /** Work a second, in the median round. */
  readonly rate: number;
  readonly work: number;
  /** The rate in every round. */
  readonly rates: readonly number[];
}

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Runs jobs in turn, round after round, so that a slow spell of the machine falls on all alike. The first round warms up. */
export async function race(jobs: ReadonlyMap<string, Job>, rounds: number): Promise<Map<string, Timing>> {
  const runs = new Map([...jobs.keys()].map((name) => [name, [] as Omit<Timing, 'rates'>[]]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, job] of jobs) {
      const start = performance.now();
      const done = await job();
      const { work, milliseconds } =
        typeof done === 'number' ? { work: done, milliseconds: performance.now() - start } : done;
      if (round > 0) runs.get(name)!.push({ work, rate: (1000 * work) / milliseconds });
    }
  }
  return new Map(
    [...runs].map(([name, timings]) => {
      const rates = timings.map(({ rate }) => rate);
      return [name, { work: timings[0]!.work, rate: median(rates), rates }];
    }),
  );
}

/** A race of two. */
export const racePair = async (one: Job, other: Job, rounds: number): Promise<[Timing, Timing]> =>
  [...(await race(new Map(Object.entries({ one, other })), rounds)).values()] as [Timing, Timing];

/** How many times as fast one job is as another. Each round is compared with its neighbour, which met the same machine. */
export const ratio = (one: Timing, other: Timing): number =>
  median(one.rates.map((rate, round) => rate / other.rates[round]!));

/** Prints a Markdown table. */
export function printTable(title: string, header: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n## ${title}\n\n${lines.join('\n')}`);
}

export const whole = (value: number): string => Math.round(value).toLocaleString('en');
