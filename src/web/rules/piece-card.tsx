import type { JSX } from 'preact';
import { memo } from '../../draw/memo.ts';
import { type Scene, sceneOf } from '../../draw/scene.ts';
import { explain, type Game, type PieceRules } from '../../game/index.ts';
import { nameOf } from '../tuning.ts';
import { MoveDiagram } from './move-diagram.tsx';
import './piece-card.css';

export interface PieceCardProps {
  readonly game: Game;
  /** The kind, as `Piece.name` gives it. */
  readonly name: string;
  readonly side: string;
  /** The board's look and the side at the bottom. By default, the usual look from the piece's own side. */
  readonly scene?: Scene | undefined;
  /** In place of the side and the piece's title. */
  readonly heading?: JSX.Element | undefined;
}

const rulesOf = memo((game: Game): PieceRules[] => explain(game).sections.flatMap(({ pieces }) => pieces));

/** How a piece moves, in words and in a small diagram. Where its box is wide enough they stand side by side. */
export function PieceCard({ game, name, side, scene, heading }: PieceCardProps): JSX.Element | null {
  const piece = game.pieces(side).find((each) => each.name === name);
  if (!piece) return null;
  const ofKind = rulesOf(game).filter(({ pieces }) => pieces[0]?.name === name);
  // A position that is set up by hand may give a side a kind that is the other's alone.
  const rules = ofKind.find(({ pieces }) => pieces.includes(piece)) ?? ofKind[0];
  return (
    <div class="piece-card">
      <MoveDiagram game={game} piece={piece} scene={scene ?? sceneOf(game, { orientation: side })} />
      <div>
        {heading ?? <p class="piece-card-title">{nameOf(piece)}</p>}
        {piece.about && <p class="piece-card-about">{piece.about}</p>}
        <p>{rules?.sentences.join(' ')}</p>
      </div>
    </div>
  );
}
