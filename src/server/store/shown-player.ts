import type { Selectable } from 'kysely';
import type { ShownPlayer } from '../../club/schemas/responses.ts';
import type { PlayerRow } from './tables.ts';

interface Columns {
  readonly id: string;
  /** An outer join types these two as nullable. */
  readonly name: string | null;
  readonly kind: Selectable<PlayerRow>['kind'] | null;
}

/** A player's row, as others are shown it. */
export const shownPlayerOf = ({ id, name, kind }: Columns): ShownPlayer => ({
  id,
  name: name ?? '',
  isGuest: kind === 'guest',
});
