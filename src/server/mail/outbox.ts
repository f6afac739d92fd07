import { accountOf } from '../club/accounts/accounts.ts';
import { issueLink, revokeLink } from '../club/accounts/links.ts';
import { Chore } from '../club/chore.ts';
import type { Context } from '../club/context.ts';
import { newId } from '../club/secrets.ts';
import type { Transaction } from '../store/store.ts';
import type { OutboxRow } from '../store/tables.ts';
import { type Letter, linkIn, messageOf } from './letters.ts';
import type { Transport } from './transport.ts';

const SECOND = 1000;
const TOPIC = 'mail';
/** A process renews its claim while it sends. If it dies, another takes the letter up after this. */
const LEASE = 6 * SECOND;
/** The longest wait between attempts, while the mail server cannot be reached, and when it has refused a letter. */
const LONGEST_WAIT = { unreached: 60 * SECOND, refused: 3600 * SECOND };
/** A refusal may be of the club's own settings, so there is this long to mend them. */
const REFUSED_FOR = 7 * 86_400 * SECOND;

interface Postage {
  readonly subject?: string;
  /** In milliseconds. */
  readonly delay?: number;
}

/** Whether the mail server said no to this letter, as against being out of reach or turning the club away. */
const isRefusal = (error: unknown): boolean =>
  ['EENVELOPE', 'EMESSAGE'].includes((error as NodeJS.ErrnoException).code ?? '');

/** Mail is stored with whatever caused it, and deleted once the mail server has it. A crash can repeat a letter, but not lose one. */
export class Outbox {
  readonly #context: Context;
  readonly #transport: Transport | undefined;
  #chore: Chore | undefined;
  #isStopping = false;

  constructor(context: Context, transport: Transport | undefined) {
    this.#context = context;
    this.#transport = transport;
  }

  get isOpen(): boolean {
    return this.#transport !== undefined;
  }

  /** Stores a letter for a player, if they can be mailed. One with a subject can be recalled. */
  async post(tx: Transaction, player: string, letter: Letter, { subject, delay = 0 }: Postage = {}): Promise<void> {
    if (!this.isOpen || !(await accountOf(tx.db, player))?.email) return;
    const now = this.#context.now();
    const times = { due_at: now + delay, held_until: 0, created_at: now };
    await tx.db
      .insertInto('outbox')
      .values({ id: newId(), player, subject, letter: JSON.stringify(letter), attempts: 0, ...times })
      .execute();
    tx.announce(TOPIC);
  }

  async recall({ db }: Transaction, subject: string): Promise<void> {
    await db.deleteFrom('outbox').where('subject', '=', subject).execute();
  }

  /** `site` is the address that links begin with. */
  start(site: string): void {
    const transport = this.#transport;
    if (!transport || this.#chore) return;
    const { store, log } = this.#context;
    const chore = new Chore('send mail', log, () => this.#drain(transport, site)).every(SECOND);
    this.#chore = chore;
    store.news.on(TOPIC, () => chore.prompt());
    chore.prompt();
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    await this.#chore?.stop();
  }

  async #drain(transport: Transport, site: string): Promise<void> {
    while (!this.#isStopping) {
      const row = await this.#claim();
      if (!row) return;
      const renewal = setInterval(() => this.#update(row, this.#lease()).catch(() => {}), LEASE / 3);
      try {
        await this.#send(row, transport, site).finally(() => clearInterval(renewal));
        await this.#delete(row);
      } catch (err) {
        await this.#putOff(row, err);
        if (!isRefusal(err)) return;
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

  async #send({ player, letter: text }: OutboxRow, transport: Transport, site: string): Promise<void> {
    const { store, now } = this.#context;
    const reader = await accountOf(store.db, player);
    if (!reader?.email) return;
    const letter: Letter = JSON.parse(text);
    const link = linkIn(letter);
    const token = link && (await store.write((tx) => issueLink(tx, { ...link, player }, now())));
    const from = transport.from ?? { name: 'Boardwright', address: `boardwright@${new URL(site).hostname}` };
    const to = { name: reader.name, address: reader.email };
    try {
      await transport.send(messageOf(letter, { from, to, zone: reader.time_zone ?? 'UTC', site, token }));
    } catch (error) {
      if (token) await store.write((tx) => revokeLink(tx, token));
      throw error;
    }
  }

  async #putOff(row: OutboxRow, error: unknown): Promise<void> {
    const { log, now } = this.#context;
    const details = { player: row.player, reason: (error as Error).message };
    if (isRefusal(error) && now() - row.created_at > REFUSED_FOR) {
      log.error(details, 'gave up a letter that the mail server has refused for a week');
      return this.#delete(row);
    }
    if (row.attempts === 0) log.warn(details, 'cannot send a letter; it will be tried again');
    const wait = Math.min(SECOND * 2 ** row.attempts, LONGEST_WAIT[isRefusal(error) ? 'refused' : 'unreached']);
    await this.#update(row, { attempts: row.attempts + 1, due_at: now() + wait, held_until: 0 });
  }

  async #update({ id }: OutboxRow, change: Partial<OutboxRow>): Promise<void> {
    await this.#context.store.write(({ db }) => db.updateTable('outbox').set(change).where('id', '=', id).execute());
  }

  async #delete({ id }: OutboxRow): Promise<void> {
    await this.#context.store.write(({ db }) => db.deleteFrom('outbox').where('id', '=', id).execute());
  }
}
