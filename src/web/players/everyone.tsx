import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RatingView } from '../../club/schemas/accounts.ts';
import type { Player } from '../../club/schemas/responses.ts';
import { ClubFrame } from '../online/club-frame.tsx';
import { GameField } from '../online/fields.tsx';
import { Pane } from '../online/frame.tsx';
import { games } from '../online/games.ts';
import { Members } from '../online/members.tsx';
import { Pager, usePaged } from '../online/paged.tsx';
import { Ratings } from './ratings.tsx';
import { WORDS } from './words.ts';

export function Everyone(): JSX.Element {
  const [chosen, setChosen] = useState(new URLSearchParams(location.search).get('game'));
  const list = usePaged<RatingView & { player: Player }>(
    chosen ? `/ratings?game=${encodeURIComponent(chosen)}` : '/ratings',
  );
  const game = chosen || (list.items?.[0]?.game ?? games.value[0]?.id ?? '');
  const rows = list.items?.map((row) => ({ ...row, label: row.player.name, path: `/players/${row.player.id}` }));
  function choose(id: string): void {
    setChosen(id);
    history.replaceState(null, '', `?game=${encodeURIComponent(id)}`);
  }
  return (
    <ClubFrame title={WORDS.title} lead={WORDS.lead}>
      <div class="columns">
        <Pane title={WORDS.ratings}>
          <div class="fields finding">
            <GameField value={game} onChange={choose} />
          </div>
          <Ratings column={WORDS.columns.player} rows={rows} none={WORDS.noneRated} />
          <Pager list={list} />
        </Pane>
        <Members title={WORDS.everyone} />
      </div>
    </ClubFrame>
  );
}
