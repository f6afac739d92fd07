import { DAY } from '../../../club/durations.ts';
import type { Notice } from '../../../club/schemas/answers.ts';
import type { Tidings } from '../../../club/schemas/tidings.ts';
import type { Outbox } from '../../mail/outbox.ts';
import { paced } from '../../pacing.ts';
import type { Db, Transaction } from '../../store/store.ts';
import { accountOf } from '../accounts/accounts.ts';
import { type Context, TOPICS } from '../context.ts';
import { restrictionOn } from '../moderation/restrictions.ts';
import { newId } from '../secrets.ts';
import { entrantsOf } from './views.ts';

export const NOTICES_LAST = 30 * DAY;
const MOST_SHOWN = 100;

const subjectOf = (tidings: Tidings): string => ('matchId' in tidings ? tidings.matchId : tidings.tournament.id);

/** A blocked opponent can still suggest a time, since the game is to be played, but cannot fill a mailbox. */
async function isUnwanted(db: Db, player: string, tidings: Tidings): Promise<boolean> {
  const isSuggestion =
    tidings.kind === 'time-suggested' || (tidings.kind === 'time-dropped' && tidings.sequence === null);
  return isSuggestion && (await restrictionOn(db, player, tidings.opponent.id)) === 'blocked';
}

/** Tells players things: in the app always, and by mail where it can. */
export class Notices {
  readonly #context: Context;
  readonly #outbox: Outbox;

  constructor(context: Context, outbox: Outbox) {
    this.#context = context;
    this.#outbox = outbox;
  }

  /** In the app, it takes the place of the last notice about the same game or tournament. */
  async tell(tx: Transaction, player: string, tidings: Tidings, isMailed = true): Promise<void> {
    if (!(await accountOf(tx.db, player))) return;
    const [subject, created_at] = [subjectOf(tidings), this.#context.now()];
    await this.clear(tx, player, subject);
    await tx.db
      .insertInto('notices')
      .values({ id: newId(), player, subject, tidings: JSON.stringify(tidings), created_at })
      .execute();
    if (isMailed && !(await isUnwanted(tx.db, player, tidings))) await this.#outbox.post(tx, player, tidings);
  }

  /** Tells all who play in a tournament, but the one who caused it. */
  async tellEntrants(tx: Transaction, by: string | undefined, tidings: Tidings): Promise<void> {
    for await (const { id, status } of paced(await entrantsOf(tx.db, tidings.tournament.id)))
      if (status === 'playing' && id !== by) await this.tell(tx, id, tidings);
  }

  /** Takes away a notice, by its id or its subject. */
  async clear(tx: Transaction, player: string, which: string): Promise<void> {
    await tx.db
      .deleteFrom('notices')
      .where('player', '=', player)
      .where((where) => where('id', '=', which).or('subject', '=', which))
      .execute();
    tx.announce(TOPICS.player(player));
  }

  /** The newest first. */
  async of(player: string): Promise<Notice[]> {
    const rows = await this.#context.store.db
      .selectFrom('notices')
      .selectAll()
      .where('player', '=', player)
      .where('created_at', '>=', this.#context.now() - NOTICES_LAST)
      .orderBy('created_at', 'desc')
      .limit(MOST_SHOWN)
      .execute();
    return rows.map(({ id, tidings, created_at }) => ({ ...JSON.parse(tidings), id, at: created_at }));
  }
}
