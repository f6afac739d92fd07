import { begin } from '../../../club/fold.ts';
import { Refusal } from '../../../club/refusal.ts';
import { Chore } from '../chore.ts';
import { type Context, TOPICS } from '../context.ts';
import type { Definitions } from './definitions.ts';
import { readEntries } from './journal.ts';
import { Room, type Save } from './room.ts';

const IDLE = 60_000;
const UPKEEP = 1000;

interface Tenancy {
  readonly room: Room;
  readonly stopListening: () => void;
  usedAt: number;
}

/** The matches that are in memory: those with a socket open, and those used in the last minute. */
export class Rooms {
  readonly #context: Context;
  readonly #definitions: Definitions;
  readonly #saver: (id: string) => Save;
  readonly #open = new Map<string, Tenancy>();
  readonly #opening = new Map<string, Promise<Tenancy>>();
  /** Rooms that had news, and could not read it. */
  readonly #behind = new Set<Room>();
  readonly #upkeep: Chore;

  constructor(context: Context, definitions: Definitions, saver: (id: string) => Save) {
    this.#context = context;
    this.#definitions = definitions;
    this.#saver = saver;
    this.#upkeep = new Chore('follow the matches', context.log, async () => this.#tidy()).every(UPKEEP);
  }

  async get(id: string): Promise<Room> {
    const tenancy = this.#open.get(id) ?? (await this.#openOnce(id));
    tenancy.usedAt = performance.now();
    return tenancy.room;
  }

  /** A room, if it is in memory. */
  peek(id: string): Room | undefined {
    return this.#open.get(id)?.room;
  }

  /** Waits for whatever the rooms are doing. */
  async stop(): Promise<void> {
    await this.#upkeep.stop();
    await Promise.all([...this.#open.values()].map(({ room }) => room.inTurn(async () => {})));
  }

  #openOnce(id: string): Promise<Tenancy> {
    const opening = this.#opening.get(id) ?? this.#load(id).finally(() => this.#opening.delete(id));
    this.#opening.set(id, opening);
    return opening;
  }

  async #load(id: string): Promise<Tenancy> {
    const { store } = this.#context;
    const [first] = await readEntries(store.db, id, 0, 1);
    if (first?.event.type !== 'created') throw new Refusal('not-found', 'There is no such match.');
    const rules = await this.#definitions.rules(first.event.terms.definition);
    const room = new Room(id, begin(rules, first.event), this.#context, this.#saver(id));
    await room.refresh();
    const stopListening = store.news.on(TOPICS.match(id), (number) => this.#refresh(room, number));
    const tenancy = { room, stopListening, usedAt: performance.now() };
    this.#open.set(id, tenancy);
    return tenancy;
  }

  #refresh(room: Room, number?: number): void {
    room.refresh(number).catch(() => this.#behind.add(room));
  }

  #tidy(): void {
    for (const room of this.#behind) this.#refresh(room);
    this.#behind.clear();
    const now = performance.now();
    for (const [id, tenancy] of this.#open) {
      if (tenancy.room.followers.size > 0) tenancy.usedAt = now;
      if (now - tenancy.usedAt < IDLE) continue;
      tenancy.stopListening();
      this.#open.delete(id);
    }
  }
}
