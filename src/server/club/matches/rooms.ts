import { begin } from '../../../club/fold.ts';
import { Refusal } from '../../../club/refusal.ts';
import { type Context, TOPICS } from '../context.ts';
import { PeriodicTask } from '../periodic-task.ts';
import type { Definitions } from './definitions.ts';
import { readEvents } from './event-log.ts';
import { Room, type Save } from './room.ts';

const IDLE_MILLISECONDS = 60_000;
const CLEANUP_MILLISECONDS = 1000;

interface OpenRoom {
  readonly room: Room;
  readonly stopListening: () => void;
  usedAt: number;
}

/** The matches that are in memory: those with a socket open, and those used in the last minute. */
export class Rooms {
  readonly #context: Context;
  readonly #definitions: Definitions;
  readonly #saver: (id: string) => Save;
  readonly #open = new Map<string, OpenRoom>();
  readonly #opening = new Map<string, Promise<OpenRoom>>();
  /** Rooms that were told of new events, and could not read them. */
  readonly #behind = new Set<Room>();
  readonly #cleanup: PeriodicTask;

  constructor(context: Context, definitions: Definitions, saver: (id: string) => Save) {
    this.#context = context;
    this.#definitions = definitions;
    this.#saver = saver;
    this.#cleanup = new PeriodicTask('follow the matches', context.log, async () => this.#cleanUp()).every(
      CLEANUP_MILLISECONDS,
    );
  }

  async get(id: string): Promise<Room> {
    const entry = this.#open.get(id) ?? (await this.#openOnce(id));
    entry.usedAt = performance.now();
    return entry.room;
  }

  /** A room, if it is in memory. */
  peek(id: string): Room | undefined {
    return this.#open.get(id)?.room;
  }

  /** Waits for whatever the rooms are doing. */
  async stop(): Promise<void> {
    await this.#cleanup.stop();
    await Promise.all([...this.#open.values()].map(({ room }) => room.enqueue(async () => {})));
  }

  #openOnce(id: string): Promise<OpenRoom> {
    const opening = this.#opening.get(id) ?? this.#load(id).finally(() => this.#opening.delete(id));
    this.#opening.set(id, opening);
    return opening;
  }

  async #load(id: string): Promise<OpenRoom> {
    const { store } = this.#context;
    const [first] = await readEvents(store.db, id, 0, 1);
    if (first?.event.type !== 'created') throw new Refusal('not-found', 'There is no such match.');
    const rules = await this.#definitions.rules(first.event.terms.definition);
    const room = new Room(id, begin(rules, first.event), this.#context, this.#saver(id));
    await room.refresh();
    const stopListening = store.pubsub.on(TOPICS.match(id), (number) => this.#refresh(room, number));
    const entry = { room, stopListening, usedAt: performance.now() };
    this.#open.set(id, entry);
    return entry;
  }

  #refresh(room: Room, number?: number): void {
    room.refresh(number).catch(() => this.#behind.add(room));
  }

  #cleanUp(): void {
    for (const room of this.#behind) this.#refresh(room);
    this.#behind.clear();
    const now = performance.now();
    for (const [id, entry] of this.#open) {
      if (entry.room.subscribers.size > 0) entry.usedAt = now;
      if (now - entry.usedAt < IDLE_MILLISECONDS) continue;
      entry.stopListening();
      this.#open.delete(id);
    }
  }
}
