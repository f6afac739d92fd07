import type { Context } from '../context.ts';
import { PeriodicTask } from '../periodic-task.ts';
import type { Matches } from './matches.ts';

const POLL_MILLISECONDS = 200;
const BATCH_SIZE = 50;
/** How long a claim lasts. If its process dies, another takes the match up after this. */
const LEASE = 3000;

/** Claims the matches whose clocks need looking at, so that processes share them out. */
function claim({ store, now, limits }: Context): Promise<{ id: string }[]> {
  return store.write(({ db }) => {
    const due = db
      .selectFrom('matches')
      .select('id')
      .where('wake_at', '<=', now() - limits.lagMilliseconds)
      .orderBy('wake_at')
      .limit(BATCH_SIZE);
    return db
      .updateTable('matches')
      .set({ wake_at: now() + LEASE })
      .where('id', 'in', store.kind === 'postgres' ? due.forUpdate().skipLocked() : due)
      .returning('id')
      .execute();
  });
}

/** Ends games on time, whether or not anybody is looking at them. */
export function watchTimeouts(context: Context, matches: Matches): PeriodicTask {
  return new PeriodicTask('watch the clocks', context.log, async () => {
    for (let isMore = true; isMore; ) {
      const claimed = await claim(context);
      await Promise.all(claimed.map(({ id }) => matches.room(id)));
      isMore = claimed.length === BATCH_SIZE;
    }
  }).every(POLL_MILLISECONDS);
}
