import type { ArrowColour } from '../../formats/tuning/types.ts';
import type { Piece, Position } from '../../game/index.ts';
import { put, samePiece, shift } from '../play/edit.ts';
import { type CellMark, type DiagramSpec, keepMarks, toggleArrow, toggleCell } from './spec.ts';

/** What picking a cell does. A piece places itself. */
export type DiagramTool = 'move' | 'erase' | 'arrow' | 'circle' | CellMark | Piece;

/** The selected tool. */
export interface ToolState {
  readonly tool: DiagramTool;
  readonly colour: ArrowColour;
  /** The first cell of a move or an arrow, while it waits for its second. */
  readonly from?: string | undefined;
}

export interface ToolResult {
  readonly sketch: DiagramSpec;
  readonly from?: string;
}

/** A sketch that has not changed stays the same object, so that it makes no step to undo. */
export const withPosition = (sketch: DiagramSpec, position: Position): DiagramSpec =>
  position === sketch.position ? sketch : { ...sketch, position };

/** Erases the marks that touch a cell or, once there are none, its piece. */
function erase(sketch: DiagramSpec, cell: string): DiagramSpec {
  const count = ({ arrows, squares, lastMove, check }: DiagramSpec): number =>
    arrows.length + squares.length + lastMove.length + check.length;
  const unmarked = keepMarks(sketch, (each) => each !== cell);
  return count(unmarked) < count(sketch) ? unmarked : withPosition(sketch, put(sketch.position, cell, undefined));
}

/** What comes of a click, a tap or Enter on a cell. */
export function pick(sketch: DiagramSpec, { tool, colour, from }: ToolState, cell: string): ToolResult {
  const { position } = sketch;
  if (typeof tool === 'object') {
    const piece = samePiece(position.pieceAt(cell), tool) ? undefined : tool;
    return { sketch: withPosition(sketch, put(position, cell, piece)) };
  }
  switch (tool) {
    case 'move':
      if (from !== undefined) return { sketch: withPosition(sketch, shift(position, from, cell)) };
      return position.pieceAt(cell) ? { sketch, from: cell } : { sketch };
    case 'erase':
      return { sketch: erase(sketch, cell) };
    case 'arrow':
      if (from === undefined) return { sketch, from: cell };
      return { sketch: from === cell ? sketch : toggleArrow(sketch, { from, to: cell, colour }) };
    case 'circle':
      return { sketch: toggleArrow(sketch, { from: cell, to: cell, colour }) };
    default:
      return { sketch: toggleCell(sketch, tool, cell) };
  }
}

/** What comes of letting go of a dragged piece. Off the board, it is thrown away. */
export const drop = (sketch: DiagramSpec, from: string, to: string | undefined): DiagramSpec =>
  withPosition(sketch, shift(sketch.position, from, to));

/** The piece that a key stands for, as in position text: capitals are the first side's. */
export function pieceOfKey({ game }: Position, key: string): Piece | undefined {
  const letter = key.toUpperCase();
  return game.pieces(game.sides[key === letter ? 0 : 1]).find((piece) => piece.letter === letter);
}
