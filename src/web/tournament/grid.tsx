import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../club/schemas/responses.ts';
import { ChoiceField } from '../online/form.tsx';
import { Pane } from '../online/frame.tsx';
import { me } from '../online/me.ts';
import { outcomeFor, scoreInWords, stateInWords } from './scores.ts';
import type { TournamentProps } from './store.ts';
import { WORDS } from './words.ts';

/** A large grid is shown a square of this many players at a time: ten thousand links would stall a phone. */
const BLOCK = 20;

function Cell({ store, first, second }: TournamentProps & Record<'first' | 'second', Player>): JSX.Element {
  const game = store.gameOf(first.id, second.id);
  if (!game) return <td class={first === second ? 'self' : undefined} />;
  const { scoring } = store;
  const { id, status, scores } = game;
  const label = WORDS.game(first.name, second.name, stateInWords(game, 0, scoring));
  // For its players, to open a game is to come to it, which a look at the grid should not do.
  const href = status === 'pending' ? `/match/${id}/snapshot` : `/match/${id}`;
  return (
    <td>
      <a href={href} class={scores ? outcomeFor(game, 0) : status} aria-label={label} title={label}>
        {scores ? scoreInWords(scores[0], scoring) : status === 'pending' ? '·' : '▸'}
      </a>
    </td>
  );
}

export function Grid({ store }: TournamentProps): JSX.Element {
  const { standings, matches, sides } = store.view;
  const players = standings.map(({ player }, index) => ({ ...player, number: index + 1 }));
  const own = players.findIndex(({ id }) => id === me.value?.id);
  const [top, setTop] = useState(own - (own % BLOCK));
  const [left, setLeft] = useState(0);
  const [rows, columns] = [players.slice(top, top + BLOCK), players.slice(left, left + BLOCK)];
  const blocks = players
    .filter((_, index) => index % BLOCK === 0)
    .map(
      ({ number }) => [String(number - 1), WORDS.places(number, Math.min(number + BLOCK - 1, players.length))] as const,
    );
  const finished = matches.filter(({ status }) => status === 'over').length;
  return (
    <Pane title={WORDS.grid} aside={<span class="tag">{WORDS.finished(finished, matches.length)}</span>}>
      {blocks.length > 1 && (
        <div class="fields blocks">
          <ChoiceField
            label={WORDS.rows}
            name="rows"
            options={blocks}
            first={String(top)}
            onChange={(at) => setTop(Number(at))}
          />
          <ChoiceField
            label={WORDS.gridColumns}
            name="columns"
            options={blocks}
            onChange={(at) => setLeft(Number(at))}
          />
        </div>
      )}
      <div class="grid-frame">
        <table class="progress">
          <thead>
            <tr>
              <td />
              {columns.map(({ id, name, number }) => (
                <th key={id} scope="col" title={name}>
                  <span class={blocks.length > 1 ? 'upright' : 'unseen'}>{name}</span> {number}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((first) => (
              <tr key={first.id} class={first.id === me.value?.id ? 'own' : undefined}>
                <th scope="row">
                  <small>{first.number}</small> <bdi>{first.name}</bdi>
                </th>
                {columns.map((second) => (
                  <Cell key={second.id} store={store} first={first} second={second} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="buttons pane-foot">
        <p>{WORDS.gridKey(...sides)}</p>
      </div>
    </Pane>
  );
}
