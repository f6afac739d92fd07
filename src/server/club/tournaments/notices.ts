import type { Notice } from '../../../club/schemas/answers.ts';
import type { Tidings } from '../../../club/schemas/tidings.ts';
import type { Outbox } from '../../mail/outbox.ts';
import type { Transaction } from '../../store/store.ts';
import { accountOf } from '../accounts/accounts.ts';
import { type Context, TOPICS } from '../context.ts';
import { newId } from '../secrets.ts';

const SHOWN_FOR = 30 * 86_400_000;
const MOST_SHOWN = 100;

const subjectOf = (tidings: Tidings): string => ('matchId' in tidings ? tidings.matchId : tidings.tournament.id);

/** Tells players things: in the app always, and by mail where it can. */
export class Notices {
  readonly #context: Context;
  readonly #outbox: Outbox;

  constructor(context: Context, outbox: Outbox) {
    this.#context = context;
    this.#outbox = outbox;
  }

  /** In the app, it takes the place of the last notice about the same game or tournament. */
  async tell(tx: Transaction, player: string, tidings: Tidings): Promise<void> {
    if (!(await accountOf(tx.db, player))) return;
    const [subject, created_at] = [subjectOf(tidings), this.#context.now()];
    await this.clear(tx, player, subject);
    await tx.db
      .insertInto('notices')
      .values({ id: newId(), player, subject, tidings: JSON.stringify(tidings), created_at })
      .execute();
    await this.#outbox.post(tx, player, tidings);
  }

  /** Takes away a notice, by its id or its subject, and any that are too old to show. */
  async clear(tx: Transaction, player: string, which: string): Promise<void> {
    const oldest = this.#context.now() - SHOWN_FOR;
    await tx.db
      .deleteFrom('notices')
      .where('player', '=', player)
      .where((where) => where('id', '=', which).or('subject', '=', which).or('created_at', '<', oldest))
      .execute();
    tx.announce(TOPICS.player(player));
  }

  /** The newest first. */
  async of(player: string): Promise<Notice[]> {
    const rows = await this.#context.store.db
      .selectFrom('notices')
      .selectAll()
      .where('player', '=', player)
      .where('created_at', '>=', this.#context.now() - SHOWN_FOR)
      .orderBy('created_at', 'desc')
      .limit(MOST_SHOWN)
      .execute();
    return rows.map(({ id, tidings, created_at }) => ({ ...JSON.parse(tidings), id, at: created_at }));
  }
}
