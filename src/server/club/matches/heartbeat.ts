import { DAY } from '../../../club/durations.ts';
import type { Outage } from '../../../club/referee.ts';
import type { Transaction } from '../../store/store.ts';
import type { Context } from '../context.ts';
import { PeriodicTask } from '../periodic-task.ts';
import type { Presence } from './presence.ts';
import type { Stalls } from './stalls.ts';

const INTERVAL = 1000;
/** With no beat from any process for this long, the club was down. */
const OUTAGE_AFTER = 2 * INTERVAL;
/** A process that is silent for this long is taken to have died. */
const DEAD_AFTER = 10 * INTERVAL;
/** Every clock hears of an outage within moments, so old ones are kept only for the record. */
const OUTAGES_KEPT = 90 * DAY;

/** Each process writes the time once a second. A gap in all of their beats is an outage, which no clock is charged for. */
export class Heartbeat {
  readonly #context: Context;
  readonly #presence: Presence;
  readonly #stalls: Stalls;
  readonly #task: PeriodicTask;
  #outages: readonly Outage[] = [];
  #beatAt: number | undefined;

  constructor(context: Context, presence: Presence, stalls: Stalls) {
    this.#stalls = stalls;
    this.#context = context;
    this.#presence = presence;
    this.#task = new PeriodicTask('write to the database', context.log, () => this.#beat());
  }

  async start(): Promise<void> {
    await this.#task.run();
    this.#task.every(INTERVAL);
  }

  /** Every outage up to now. If this process has missed a beat, there may be one that it has yet to learn of. */
  async outages(): Promise<readonly Outage[]> {
    const isLate = (): boolean => this.#context.now() - (this.#beatAt ?? 0) > OUTAGE_AFTER;
    // The beat that is under way may itself be the late one.
    if (isLate()) await this.#task.run();
    if (isLate()) await this.#task.run();
    return this.#outages;
  }

  /** A last beat marks where the outage begins. If other processes go on, there is none, and they should not wait for this one. */
  async stop(): Promise<void> {
    await this.#task.stop();
    await this.#task.run();
    const [{ store, now }, id] = [this.#context, this.#presence.process];
    await store.write(({ db }) => {
      const others = db
        .selectFrom('processes')
        .select('id')
        .where('id', '!=', id)
        .where('alive_at', '>', now() - OUTAGE_AFTER);
      return db
        .deleteFrom('processes')
        .where('id', '=', id)
        .where(({ exists }) => exists(others))
        .execute();
    });
  }

  async #beat(): Promise<void> {
    const { store, now: time } = this.#context;
    const id = this.#presence.process;
    // A data folder has one server, so whichever used it before this one has gone.
    const replacesLastServer = this.#beatAt === undefined && store.kind === 'sqlite';
    const { now, outages, wasKnown } = await store.write(async (tx) => {
      const processes = await tx.db.selectFrom('processes').selectAll().execute();
      const now = time();
      const last = Math.max(...processes.map(({ alive_at }) => alive_at));
      if (processes.length > 0 && now - last > (replacesLastServer ? 0 : OUTAGE_AFTER))
        await this.#record(tx, { from: last, to: now });
      await tx.db
        .insertInto('processes')
        .values({ id, alive_at: now })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ alive_at: now }))
        .execute();
      const dead = processes.filter(
        (each) => each.id !== id && (replacesLastServer || now - each.alive_at > DEAD_AFTER),
      );
      for (const process of dead) await this.#removeDeadProcess(tx, process);
      // Until a silent process is taken for dead, its players may be waiting on it with their moves.
      for (const { alive_at } of processes.filter((each) => each.id !== id && !dead.includes(each)))
        if (now - alive_at > OUTAGE_AFTER) this.#stalls.note(now, now - alive_at);
      const outages = await tx.db
        .selectFrom('outages')
        .select(['began_at as from', 'ended_at as to'])
        .orderBy('began_at')
        .execute();
      return { now, outages, wasKnown: processes.some((each) => each.id === id) };
    });
    this.#outages = outages;
    this.#beatAt = now;
    if (!wasKnown) this.#presence.rewriteAll();
  }

  async #record({ db }: Transaction, { from, to }: Outage): Promise<void> {
    // Two processes that find the same gap find the same beginning, so one of them records it.
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('outages')
      .values({ began_at: from, ended_at: to })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!numInsertedOrUpdatedRows) return;
    await db
      .deleteFrom('outages')
      .where('ended_at', '<', from - OUTAGES_KEPT)
      .execute();
    await db.updateTable('matches').set({ wake_at: to }).where('wake_at', '>', to).execute();
    this.#context.log.info({ seconds: (to - from) / 1000 }, 'the club was down; no clock is charged for it');
  }

  async #removeDeadProcess(tx: Transaction, { id, alive_at }: { id: string; alive_at: number }): Promise<void> {
    const { numDeletedRows } = await tx.db
      .deleteFrom('processes')
      .where('id', '=', id)
      .where('alive_at', '=', alive_at)
      .executeTakeFirst();
    if (numDeletedRows) await this.#presence.clear(tx, id);
  }
}
