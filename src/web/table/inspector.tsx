import type { JSX } from 'preact';
import type { Game } from '../../game/index.ts';
import { Badge } from '../board/overlay.tsx';
import { useLater } from '../page/later.ts';
import { encodeQuery, optionsQuery } from '../page/query.ts';
import { nameOf, say, tuning } from '../tuning.ts';
import { joined } from '../words.ts';
import { showsThreats } from './sight.ts';
import type { AtTable } from './store.ts';
import './inspector.css';

function Legend(): JSX.Element {
  return (
    <ul class="legend-of-threats">
      {(['attacked', 'unprotected', 'pinned'] as const).map((kind) => (
        <li key={kind} class="key">
          <svg viewBox="-8 -8 16 16" aria-hidden="true">
            {kind === 'pinned' ? (
              <path d="M-8 0H8" stroke={tuning.arrows.pins.colour} stroke-width={2} stroke-dasharray="4 2" />
            ) : (
              <Badge kind={kind} />
            )}
          </svg>
          {say(kind)}
        </li>
      ))}
    </ul>
  );
}

interface Props extends AtTable {
  /** The options to link to the rules under, where they are not those of the board. */
  readonly options?: Game['options'];
}

/** Explains the piece that is pointed at, held or tapped. */
export function Inspector({ store, options }: Props): JSX.Element {
  const { game, position } = store.shown.value;
  const query = encodeQuery(optionsQuery(game, options));
  const cell = store.subject.value;
  const piece = cell === undefined ? undefined : position.pieceAt(cell);
  const cards = useLater(piece !== undefined, () => import('../rules/piece-card.tsx'));
  const worth = position.stakes() && piece?.value !== undefined && say('worth', { value: piece.value });
  const heading = piece && (
    <p class="piece-card-title">
      {nameOf(piece)} <small>{joined(cell, worth)}</small>
    </p>
  );
  return (
    <section
      class={piece ? 'scroller inspector' : 'scroller inspector idle'}
      aria-label={say('inspector')}
      tabindex={0}
    >
      {piece && cards && (
        <cards.PieceCard game={game} name={piece.name} side={piece.side} scene={store.scene.value} heading={heading} />
      )}
      {piece && !cards && heading}
      {!piece && (
        <>
          {showsThreats(store) && <Legend />}
          <p>{say('inspect')}</p>
          {game.id !== undefined && <a href={`/rules/${game.id}${query}`}>{say('learn', { game: game.name })}</a>}
        </>
      )}
    </section>
  );
}
