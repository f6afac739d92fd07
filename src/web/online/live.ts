import { type Signal, signal } from '@preact/signals';
import { sentenceOf } from '../words.ts';
import { get } from './api.ts';
import { loadMe } from './me.ts';
import { endsSession, Socket } from './socket.ts';

function throttled(refresh: () => void, delay: () => number): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      refresh();
    }, delay());
  };
}

/** Answers of the API that are read again whenever the server says that their topic has changed. */
export class LiveQueries {
  readonly #readers = new Map<string, (() => void)[]>();
  readonly #notice: Signal<string | undefined>;

  /** A failure to read goes to the notice. */
  constructor(notice: Signal<string | undefined>) {
    this.#notice = notice;
  }

  /**
   * An answer, which is undefined until it first arrives. Register every one before `start`. For an expensive one,
   * `delay` gives the milliseconds for which changes are batched.
   */
  read<Answer>(topic: string, path: string | (() => string), delay?: () => number): LiveQuery<Answer> {
    const answer = signal<Answer | undefined>(undefined);
    let [isReading, isStale] = [false, false];
    const refresh = async (): Promise<void> => {
      isStale = true;
      if (isReading) return;
      isReading = true;
      try {
        while (isStale) {
          isStale = false;
          answer.value = await get<Answer>(typeof path === 'string' ? path : path());
        }
      } catch (error) {
        this.#notice.value = sentenceOf(error);
      } finally {
        isReading = false;
      }
    };
    this.#readers.set(topic, [...(this.#readers.get(topic) ?? []), delay ? throttled(refresh, delay) : refresh]);
    return Object.assign(answer, { refresh });
  }

  /** Reads everything, and follows the topics until the socket is closed. */
  start(): Socket {
    // The first reading does not wait for the socket, which a proxy may not let through.
    for (const refresh of [...this.#readers.values()].flat()) refresh();
    return new Socket(
      () => `/socket?topics=${[...this.#readers.keys()].join(',')}`,
      (message) => {
        if (message.type === 'changed') for (const refresh of this.#readers.get(message.topic) ?? []) refresh();
        if (message.type !== 'refused' || !endsSession(message)) return;
        this.#readers.delete('me');
        this.#notice.value = message.message;
        // A failure to read leaves the notice, which says enough.
        loadMe().catch(() => {});
      },
    );
  }
}

export type LiveQuery<Answer> = Signal<Answer | undefined> & { refresh(): Promise<void> };
