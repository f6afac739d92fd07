/** Says that something has changed, and leaves the listener to read what. A match gives its last event's number. */
export type TopicMessage = readonly [topic: string, number?: number];

/** The topic on which a process hears that one of its own queries has gone unanswered, and for how many milliseconds. */
export const QUERY_TIMED_OUT = 'silence';

type Listener = (number?: number) => void;

/** Hands this process the messages of every process that shares its database. */
export class PubSub {
  readonly #listeners = new Map<string, Set<Listener>>();

  /** Returns the function that stops listening. */
  on(topic: string, listener: Listener): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  deliver(messages: readonly TopicMessage[]): void {
    for (const [topic, number] of messages) for (const listener of this.#listeners.get(topic) ?? []) listener(number);
  }

  /** After messages have been missed, anything may have changed. */
  deliverAll(): void {
    this.deliver([...this.#listeners.keys()].map((topic) => [topic]));
  }
}
