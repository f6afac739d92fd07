import type { JSX } from 'preact';
import type { Piece } from '../../game/index.ts';
import { LIMITS } from '../../rules/limits.ts';
import { PieceArt } from '../board/piece-art.tsx';
import { Icon } from '../page/icon.tsx';
import { Message } from '../page/message.tsx';
import { giveTurn, heldCount, hold } from '../play/edit.ts';
import { nameOf } from '../tuning.ts';
import { Radios } from './radios.tsx';
import type { DiagramProps } from './store.ts';
import { WORDS } from './words.ts';

function Held({ store, piece }: DiagramProps & { readonly piece: Piece }): JSX.Element | null {
  const { position } = store.spec.value;
  const count = heldCount(position, piece);
  if (piece.royal && count === 0) return null;
  const name = nameOf(piece);
  const add = (more: number): void =>
    store.set({ position: hold(position, piece, Math.min(LIMITS.hand, Math.max(0, count + more))) });
  return (
    <div class="held">
      <button
        type="button"
        title={WORDS.holdMore(name, count)}
        aria-label={WORDS.holdMore(name, count)}
        onClick={() => add(1)}
      >
        <PieceArt scene={store.scene.value} piece={piece} />
        <span class={count > 0 ? 'tally some' : 'tally'}>{count || '+'}</span>
      </button>
      {/* A button that became disabled would drop the keyboard's focus. */}
      <button type="button" aria-label={WORDS.holdFewer(name)} aria-disabled={count === 0} onClick={() => add(-1)}>
        <Icon name="minus" />
      </button>
    </div>
  );
}

function PositionText({ store }: DiagramProps): JSX.Element {
  const { position } = store.spec.value;
  const typed = store.typed.value;
  return (
    <div class="entry">
      <label for="position-text">{WORDS.text}</label>
      <textarea
        id="position-text"
        class="code"
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-describedby="position-help"
        aria-invalid={typed?.fault !== undefined}
        value={typed?.text ?? String(position)}
        onInput={({ currentTarget }) => store.typePosition(currentTarget.value)}
      />
      <p id="position-help" class={typed?.fault ? 'hint fault' : 'hint'} aria-live="polite">
        <Message text={typed?.fault ?? WORDS.textHelp} />
      </p>
    </div>
  );
}

/** What the board alone does not say: whose turn it is, the hands, and the whole as text. */
export function PositionCard({ store }: DiagramProps): JSX.Element {
  const { position } = store.spec.value;
  const { game } = position;
  return (
    <section class="paper card" aria-labelledby="position">
      <h2 id="position">{WORDS.position}</h2>
      <Radios
        label={WORDS.turn}
        values={game.sides}
        value={position.turn}
        onChange={(side) => store.set({ position: giveTurn(position, side) })}
      />
      {game.hasHands && (
        <fieldset class="entry hands">
          <legend>{WORDS.inHand}</legend>
          {game.sides.map((side) => (
            <div key={side}>
              {game.pieces(side).map((piece) => (
                <Held key={piece.name} store={store} piece={piece} />
              ))}
            </div>
          ))}
        </fieldset>
      )}
      <PositionText store={store} />
    </section>
  );
}
