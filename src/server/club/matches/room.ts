import type { Match } from '../../../club/match.ts';
import { Refusal } from '../../../club/refusal.ts';
import type { MatchEvent } from '../../../club/schemas/events.ts';
import type { Receipt } from '../../../club/schemas/responses.ts';
import type { Step } from '../../../club/step-builder.ts';
import { paced } from '../../pacing.ts';
import { SerialQueue } from '../../serial-queue.ts';
import type { Transaction } from '../../store/store.ts';
import type { Context } from '../context.ts';
import { NO_REQUEST, type RequestKey, readEvents, WriteConflict } from './event-log.ts';
import { replayEvent } from './replay.ts';

/** Stores a step, in a transaction. It throws `WriteConflict` if the log has moved on. */
export type Save = (tx: Transaction, before: Match, step: Step, requestKey: RequestKey) => Promise<void>;

export type Subscriber = (events: readonly MatchEvent[]) => void;

/** Two processes can conflict only so often, since each time one of them has got its work done. */
const MAX_ATTEMPTS = 50;

const receiptOf = ({ number, ply }: Receipt): Receipt => ({ number, ply });

/**
 * One match, as this process has it in memory. It is only a cache of the log: it takes in an event once that is
 * stored, whoever stored it, and does one thing at a time.
 */
export class Room {
  readonly id: string;
  readonly subscribers = new Set<Subscriber>();
  readonly #context: Context;
  readonly #save: Save;
  readonly #receipts = new Map<string, Receipt & Pick<RequestKey, 'digest'>>();
  readonly #queue = new SerialQueue();
  #match: Match;

  /** `initial` is the match after its first event. `refresh` takes in the rest. */
  constructor(id: string, initial: Match, context: Context, save: Save) {
    this.id = id;
    this.#match = initial;
    this.#context = context;
    this.#save = save;
  }

  get match(): Match {
    return this.#match;
  }

  /** Runs a task once those before it are done. The match does not change meanwhile, unless the task changes it. */
  enqueue<T>(task: () => Promise<T>): Promise<T> {
    return this.#queue.runExclusive(task);
  }

  /** Takes in what other processes have stored, unless it already has the event of that number. */
  refresh(number = Infinity): Promise<unknown> {
    return this.enqueue(async () => number > this.#match.number && this.#catchUp());
  }

  /**
   * Stores what time has done to the match, and then what is decided. If the log turns out to have moved on, both
   * are asked again, so a refusal too is given on the match as it stands.
   */
  change(
    applyClock: (match: Match) => Step,
    decide?: (match: Match) => Promise<Step>,
    requestKey = NO_REQUEST,
  ): Promise<Receipt> {
    return this.enqueue(async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const earlier = this.#receiptFor(requestKey);
        if (earlier) return earlier;
        try {
          await this.#commit(applyClock(this.#match), NO_REQUEST);
          const isStored = decide && (await this.#commit(await decide(this.#match), requestKey));
          if (isStored || !(await this.#catchUp())) return receiptOf(this.#match);
        } catch (error) {
          // This also finds a write that went through although its connection broke before saying so.
          if (!(await this.#catchUp()) && !(error instanceof WriteConflict)) throw error;
        }
      }
      throw new Refusal('unavailable', 'The match is changing too fast. Try again.');
    });
  }

  #receiptFor({ request, digest }: RequestKey): Receipt | undefined {
    const receipt = request === null ? undefined : this.#receipts.get(request);
    if (receipt && receipt.digest !== digest)
      throw new Refusal('reused-request-id', 'That request id was used for a different action.');
    return receipt && receiptOf(receipt);
  }

  async #commit(step: Step, requestKey: RequestKey): Promise<boolean> {
    if (step.events.length === 0) return false;
    await this.#context.store.write((tx) => this.#save(tx, this.#match, step, requestKey));
    this.#match = step.match;
    this.#storeReceipt(requestKey, step.match);
    this.#broadcast(step.events);
    return true;
  }

  async #catchUp(): Promise<boolean> {
    const { store, compiler } = this.#context;
    const entries = await readEvents(store.db, this.id, this.#match.number);
    if (entries.length === 0) return false;
    let match = this.#match;
    const receipts: [RequestKey, Receipt][] = [];
    for await (const entry of paced(entries)) {
      match = await replayEvent(compiler, match, entry.event);
      receipts.push([entry, receiptOf(match)]);
    }
    this.#match = match;
    for (const [requestKey, receipt] of receipts) this.#storeReceipt(requestKey, receipt);
    this.#broadcast(entries.map(({ event }) => event));
    return true;
  }

  #storeReceipt({ request, digest }: RequestKey, { number, ply }: Receipt): void {
    if (request !== null) this.#receipts.set(request, { number, ply, digest });
  }

  #broadcast(events: readonly MatchEvent[]): void {
    for (const subscriber of this.subscribers) subscriber(events);
  }
}
