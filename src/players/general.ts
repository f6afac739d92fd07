import { questionOf } from './question.ts';
import { type Connect, type PlayerOptions, Remote } from './remote.ts';
import { adviceOf, jobOf } from './search/job.ts';
import type { SearchJob } from './search/run.ts';
import type { WorkerMessage } from './search-worker.ts';
import type { Player } from './types.ts';

/** The general player's client, which sends each position to a worker. */
export function generalOn(connect: Connect<SearchJob, WorkerMessage>, options: PlayerOptions): Player {
  const name = 'Boardwright';
  const remote = new Remote(name, connect, (connection) => connection.receive(), options);
  return {
    name,
    async choose(history, effort, watch = {}) {
      const question = questionOf(history, effort);
      const { position } = question;
      return remote.ask(async (connection, _, signal) => {
        const left = question.effort();
        connection.allow(left.seconds ?? Infinity);
        connection.send(jobOf(position, left));
        // A thread that is searching reads no messages, so the only way to stop it is to end it.
        signal.addEventListener('abort', () => void connection.close());
        for (;;) {
          const message = await connection.receive();
          signal.throwIfAborted();
          if (message.kind === 'answer') return adviceOf(position, message.result);
          if (message.kind === 'progress') watch.onProgress?.(adviceOf(position, message.result));
        }
      }, watch);
    },
    close: () => remote.close(),
  };
}
