import type { JSX } from 'preact';
import type { Scene } from '../../../draw/scene.ts';
import type { Piece, Position } from '../../../game/index.ts';
import { watchPress } from '../../board/drag.ts';
import { PieceArt } from '../../board/piece-art.tsx';
import { heldCount, hold, put, samePiece } from '../../play/edit.ts';
import { nameOf, say } from '../../tuning.ts';

/** What picking a cell does. A piece places itself. */
export type EditorTool = Piece | 'move' | 'erase';

interface Props {
  readonly scene: Scene;
  readonly position: Position;
  readonly tool: EditorTool;
  onTake(tool: EditorTool): void;
  onChange(change: () => Position): void;
}

/** Every piece of the game, to place on the board or to count into a hand. */
export function Palette({ scene, position, tool, onTake, onChange }: Props): JSX.Element {
  const { game } = position;
  function entry(piece: Piece): JSX.Element {
    const isHeld = typeof tool === 'object' && samePiece(tool, piece);
    const drop = (cell: string | undefined): void => onChange(() => (cell ? put(position, cell, piece) : position));
    const count = heldCount(position, piece);
    return (
      <div key={piece.name}>
        <button
          type="button"
          title={nameOf(piece)}
          aria-label={nameOf(piece)}
          aria-pressed={isHeld}
          onClick={() => onTake(isHeld ? 'move' : piece)}
          onPointerDown={(event) => watchPress(event, piece, undefined, { drop })}
        >
          <PieceArt scene={scene} piece={piece} />
        </button>
        {game.hasHands && !piece.royal && piece.side !== null && (
          <input
            type="number"
            min={0}
            title={say('hands')}
            aria-label={say('inHand', { piece: nameOf(piece), count })}
            value={count}
            onChange={({ currentTarget }) => onChange(() => hold(position, piece, Number(currentTarget.value)))}
          />
        )}
      </div>
    );
  }
  return (
    <div class="tray">
      {game.sides.map((side) => (
        <fieldset key={side} aria-label={side}>
          {game
            .pieces(side)
            .filter((piece) => (piece.side ?? game.sides[0]) === side)
            .map(entry)}
        </fieldset>
      ))}
    </div>
  );
}
