import type { Step } from '../../../club/draft.ts';
import { advance } from '../../../club/fold.ts';
import type { Match } from '../../../club/match.ts';
import { Refusal } from '../../../club/refusal.ts';
import type { Receipt } from '../../../club/schemas/answers.ts';
import type { MatchEvent } from '../../../club/schemas/events.ts';
import { paced } from '../../pacing.ts';
import { Serial } from '../../serial.ts';
import type { Transaction } from '../../store/store.ts';
import type { Context } from '../context.ts';
import { NO_STAMP, Overtaken, readEntries, type Stamp } from './journal.ts';

/** Stores a step, in a transaction. It throws `Overtaken` if the log has moved on. */
export type Save = (tx: Transaction, before: Match, step: Step, stamp: Stamp) => Promise<void>;

export type Follower = (events: readonly MatchEvent[]) => void;

/** Two processes can overtake each other only so often, since each time one of them has got its work done. */
const MOST_ATTEMPTS = 50;

const receiptOf = ({ number, ply }: Receipt): Receipt => ({ number, ply });

/**
 * One match, as this process has it in memory. It is only a cache of the log: it takes in an event once that is
 * stored, whoever stored it, and does one thing at a time.
 */
export class Room {
  readonly id: string;
  readonly followers = new Set<Follower>();
  readonly #context: Context;
  readonly #save: Save;
  readonly #receipts = new Map<string, Receipt & Pick<Stamp, 'digest'>>();
  readonly #queue = new Serial();
  #match: Match;

  /** `begun` is the match after its first event. `refresh` takes in the rest. */
  constructor(id: string, begun: Match, context: Context, save: Save) {
    this.id = id;
    this.#match = begun;
    this.#context = context;
    this.#save = save;
  }

  get match(): Match {
    return this.#match;
  }

  /** Runs a task once those before it are done. The match does not change meanwhile, unless the task changes it. */
  inTurn<T>(task: () => Promise<T>): Promise<T> {
    return this.#queue.run(task);
  }

  /** Takes in what other processes have stored, unless it already has the event of that number. */
  refresh(number = Infinity): Promise<unknown> {
    return this.inTurn(async () => number > this.#match.number && this.#catchUp());
  }

  /**
   * Stores what time has done to the match, and then what is decided. If the log turns out to have moved on, both
   * are asked again, so a refusal too is given on the match as it stands.
   */
  change(
    keepTime: (match: Match) => Step,
    decide?: (match: Match) => Promise<Step>,
    stamp = NO_STAMP,
  ): Promise<Receipt> {
    return this.inTurn(async () => {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const earlier = this.#receiptFor(stamp);
        if (earlier) return earlier;
        try {
          await this.#commit(keepTime(this.#match), NO_STAMP);
          const isStored = decide && (await this.#commit(await decide(this.#match), stamp));
          if (isStored || !(await this.#catchUp())) return receiptOf(this.#match);
        } catch (error) {
          // This also finds a write that went through although its connection broke before saying so.
          if (!(await this.#catchUp()) && !(error instanceof Overtaken)) throw error;
        }
      }
      throw new Refusal('unavailable', 'The match is changing too fast. Try again.');
    });
  }

  #receiptFor({ request, digest }: Stamp): Receipt | undefined {
    const receipt = request === null ? undefined : this.#receipts.get(request);
    if (receipt && receipt.digest !== digest)
      throw new Refusal('reused-request-id', 'That request id was used for a different action.');
    return receipt && receiptOf(receipt);
  }

  async #commit(step: Step, stamp: Stamp): Promise<boolean> {
    if (step.events.length === 0) return false;
    await this.#context.store.write((tx) => this.#save(tx, this.#match, step, stamp));
    this.#match = step.match;
    this.#remember(stamp, step.match);
    this.#tell(step.events);
    return true;
  }

  async #catchUp(): Promise<boolean> {
    const { store, compiler } = this.#context;
    const entries = await readEntries(store.db, this.id, this.#match.number);
    if (entries.length === 0) return false;
    let match = this.#match;
    const receipts: [Stamp, Receipt][] = [];
    for await (const entry of paced(entries)) {
      match = await compiler.recall(() => advance(match, entry.event));
      receipts.push([entry, receiptOf(match)]);
    }
    this.#match = match;
    for (const [stamp, receipt] of receipts) this.#remember(stamp, receipt);
    this.#tell(entries.map(({ event }) => event));
    return true;
  }

  #remember({ request, digest }: Stamp, { number, ply }: Receipt): void {
    if (request !== null) this.#receipts.set(request, { number, ply, digest });
  }

  #tell(events: readonly MatchEvent[]): void {
    for (const follower of this.followers) follower(events);
  }
}
