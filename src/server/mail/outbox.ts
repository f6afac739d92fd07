import { HOUR, MINUTE, SECOND, WEEK } from '../../club/durations.ts';
import { accountOf, changeAccount, emailOf } from '../club/accounts/accounts.ts';
import { lockPlayer } from '../club/accounts/players.ts';
import type { Context } from '../club/context.ts';
import { PeriodicTask } from '../club/periodic-task.ts';
import { newId } from '../club/secrets.ts';
import type { Transaction } from '../store/store.ts';
import type { OutboxRow } from '../store/tables.ts';
import type { Mailbox } from './calendar.ts';
import { deliver, type MailSender } from './delivery.ts';
import type { Mail } from './messages.ts';
import { failureOf, type Transport } from './transport.ts';

const TOPIC = 'mail';
/** A process renews its claim while it sends. If it dies, another takes the message up after this. */
const LEASE = 6 * SECOND;
/** The wait after each kind of failure doubles, from the first of these to the second. */
const BACKOFF = { unreachable: [SECOND, MINUTE], rejected: [MINUTE, HOUR], deferred: [SECOND, HOUR] } as const;
/** How long a message that the mail server keeps deferring is tried. */
const DEFERRED_FOR = WEEK;

function backoffAfter(failure: keyof typeof BACKOFF, earlier: number): number {
  const [first, longest] = BACKOFF[failure];
  return Math.min(first * 2 ** earlier, longest);
}

interface QueueOptions {
  readonly subject?: string;
  /** In milliseconds. */
  readonly delay?: number;
}

/** Mail is stored with whatever caused it, and deleted once the mail server has it. A crash can repeat a message, but not lose one. */
export class Outbox {
  readonly #context: Context;
  readonly #transport: Transport | undefined;
  #task: PeriodicTask | undefined;
  #sender: MailSender | undefined;
  /** While the mail server will take no message at all, none is tried. */
  #pause: { readonly failure: string; readonly count: number; readonly until: number } | undefined;

  constructor(context: Context, transport: Transport | undefined) {
    this.#context = context;
    this.#transport = transport;
  }

  get isEnabled(): boolean {
    return this.#transport !== undefined;
  }

  /** Once it has started, it is the sender that its messages have. */
  senderAt(site: string | null): Mailbox {
    if (this.#sender) return this.#sender.from;
    return (
      this.#transport?.from ?? {
        name: 'Boardwright',
        address: `boardwright@${site ? new URL(site).hostname : 'localhost'}`,
      }
    );
  }

  /** Stores a message for a player. Whether they may be sent it is settled when it goes. One with a subject can be cancelled. */
  async enqueue(tx: Transaction, player: string, mail: Mail, { subject, delay = 0 }: QueueOptions = {}): Promise<void> {
    if (!this.isEnabled) return;
    const now = this.#context.now();
    const times = { due_at: now + delay, held_until: 0, created_at: now };
    await tx.db
      .insertInto('outbox')
      .values({ id: newId(), player, subject, letter: JSON.stringify(mail), attempts: 0, ...times })
      .execute();
    tx.announce(TOPIC);
  }

  /** Sends a player's address its confirmation, in place of any that has not gone yet. */
  async askToConfirm(tx: Transaction, player: string): Promise<void> {
    if (!this.isEnabled) return;
    const subject = `confirmation ${player}`;
    await changeAccount(tx, player, { is_asked: 1 });
    await this.cancel(tx, subject);
    await this.enqueue(tx, player, { kind: 'confirmation' }, { subject });
  }

  async cancel({ db }: Transaction, subject: string): Promise<void> {
    await db.deleteFrom('outbox').where('subject', '=', subject).execute();
  }

  /** `site` is the address that links begin with. */
  start(site: string): void {
    const transport = this.#transport;
    if (!transport || this.#task) return;
    const { store, log } = this.#context;
    const sender = { transport, from: this.senderAt(site), site };
    const task = new PeriodicTask('send mail', log, () => this.#drain(sender)).every(SECOND);
    this.#sender = sender;
    this.#task = task;
    store.pubsub.on(TOPIC, () => task.trigger());
    task.trigger();
  }

  async stop(): Promise<void> {
    await this.#task?.stop();
  }

  async #drain(sender: MailSender): Promise<void> {
    while (!this.#task?.isStopped && this.#context.now() >= (this.#pause?.until ?? 0)) {
      const row = await this.#claim();
      if (!row) return;
      const renewal = setInterval(() => this.#update(row, this.#lease()).catch(() => {}), LEASE / 3);
      try {
        const mail = JSON.parse(row.letter);
        const isSent = await deliver(this.#context, sender, row.player, mail).finally(() => clearInterval(renewal));
        if (isSent) this.#pause = undefined;
        await (isSent ? this.#delete(row) : this.#withhold(row));
      } catch (error) {
        await this.#fail(row, error);
      }
    }
  }

  #lease(): Pick<OutboxRow, 'held_until'> {
    return { held_until: this.#context.now() + LEASE };
  }

  #claim(): Promise<OutboxRow | undefined> {
    const { store, now } = this.#context;
    return store.write(({ db }) => {
      const due = db
        .selectFrom('outbox')
        .select('id')
        .where('due_at', '<=', now())
        .where('held_until', '<=', now())
        .orderBy('due_at')
        .limit(1);
      return db
        .updateTable('outbox')
        .set(this.#lease())
        .where('id', '=', store.kind === 'postgres' ? due.forUpdate().skipLocked() : due)
        .returningAll()
        .executeTakeFirst();
    });
  }

  /** An address that has never been asked to confirm is asked now, in the message's place. */
  #withhold({ id, player }: OutboxRow): Promise<void> {
    return this.#context.store.write(async (tx) => {
      await lockPlayer(tx, player);
      await tx.db.deleteFrom('outbox').where('id', '=', id).execute();
      const account = await accountOf(tx.db, player);
      if (account && emailOf(account) && !account.email_confirmed && !account.is_asked)
        await this.askToConfirm(tx, player);
    });
  }

  async #fail(row: OutboxRow, error: unknown): Promise<void> {
    const { log, now } = this.#context;
    const failure = failureOf(error);
    // The mail server's answer may repeat the address, which must not outlast its account in a log.
    const details = { player: row.player, reason: (error as Error).message.replace(/[^\s<>]+@[^\s<>]+/g, '(address)') };
    if (failure === 'refused' || (failure === 'deferred' && now() - row.created_at > DEFERRED_FOR)) {
      log.warn(details, 'dropped a letter that the mail server will not take');
      return this.#delete(row);
    }
    if (failure === 'deferred') {
      if (row.attempts === 0) log.warn(details, 'cannot send a letter; it will be tried again');
      return this.#update(row, {
        attempts: row.attempts + 1,
        due_at: now() + backoffAfter(failure, row.attempts),
        held_until: 0,
      });
    }
    const count = this.#pause?.failure === failure ? this.#pause.count + 1 : 0;
    this.#pause = { failure, count, until: now() + backoffAfter(failure, count) };
    if (failure === 'rejected') log.error(details, 'mail is paused: the mail server rejects SMTP_URL or MAIL_FROM');
    else if (count === 0) log.warn(details, 'cannot send a letter; mail is paused until its server answers');
    // It goes to the back, so that if the fault is its own after all, it does not hold up the rest.
    await this.#update(row, { due_at: now(), held_until: 0 });
  }

  async #update({ id }: OutboxRow, change: Partial<OutboxRow>): Promise<void> {
    await this.#context.store.write(({ db }) => db.updateTable('outbox').set(change).where('id', '=', id).execute());
  }

  /** A message to an old address is the last place that holds it. */
  #delete({ id, letter }: OutboxRow): Promise<void> {
    return this.#context.store.write(async (tx) => {
      await tx.db.deleteFrom('outbox').where('id', '=', id).execute();
      if ((JSON.parse(letter) as Mail).kind === 'address-changed') tx.scrub();
    });
  }
}
