import type { Cell, Layout, Side } from '../../rules/board/board.ts';
import { cellOf, NODE } from '../../rules/compile/trie.ts';
import type { MoveAction } from '../../rules/play/actions.ts';
import type { MoveList } from './list.ts';

/*
 * The notation of the World Xiangqi Federation: `C2=5`, `H8+7`. Files are numbered from each player's right. A move is
 * the piece, its file, `+`, `-` or `=` for forward, back or across, and the file reached or, along a file, the distance.
 */

export const isWxf = (text: string): boolean => /^(?:[A-Za-z\d](?:\d+|[+-])|[+-][A-Za-z])[-+=.]\d+$/.test(text);

/** The number that a side gives to a cell's file. */
export function wxfFile({ cells }: Layout, cell: Cell, side: Side): number {
  const x = cells[cell]?.x ?? 0;
  return 1 + (side === 0 ? cells.reduce((most, each) => Math.max(most, each.x), 0) - x : x);
}

/** The ways to write a move, the proper one first. The core must hold the list's position. */
export function wxfSpellings(list: MoveList, action: MoveAction, from: Cell): string[] {
  const { board, tables } = list.core;
  const { cells } = tables.definition.board;
  const facing = action.side === 0 ? 1 : -1;
  const at = (cell: Cell): { x: number; y: number } => cells[cell] ?? { x: 0, y: 0 };
  const file = (cell: Cell): number => wxfFile(tables.definition.board, cell, action.side);
  const [dx, dy] = [at(action.to).x - at(from).x, at(action.to).y - at(from).y];
  const way =
    dy === 0 ? `=${file(action.to)}` : `${dy * facing > 0 ? '+' : '-'}${dx === 0 ? Math.abs(dy) : file(action.to)}`;

  const piece = list.piece(action.mover);
  const letter = piece.written || piece.letter;
  const fellows = [...board.keys()]
    .filter((cell) => board[cell] === action.mover)
    .sort((a, b) => (at(b).y - at(a).y) * facing);
  const onFile = (cell: Cell): Cell[] => fellows.filter((other) => at(other).x === at(cell).x);
  const tandem = onFile(from);
  const byFile = `${letter}${file(from)}${way}`;
  if (tandem.length === 1) return [byFile];

  const byPlace = `${tandem.indexOf(from) + 1}${file(from)}${way}`;
  if (tandem.length > 2 || fellows.some((cell) => !tandem.includes(cell) && onFile(cell).length > 1))
    return [byPlace, byFile];
  const sign = tandem[0] === from ? '+' : '-';
  const bySign = [`${letter}${sign}${way}`, `${sign}${letter}${way}`];
  // Two Advisors or Elephants on a file can never go the same way, so their file says enough.
  const twin = tandem.find((cell) => cell !== from) ?? from;
  const { nodes, starts } = tables.plain;
  const trie = action.mover * tables.cells + twin;
  for (let node = starts[trie] ?? 0; node < (starts[trie + 1] ?? 0); node += NODE) {
    const { x, y } = at(cellOf(nodes[node] ?? 0));
    if (x === at(twin).x + dx && y === at(twin).y + dy) return [...bySign, byFile];
  }
  return [byFile, ...bySign];
}

/** The moves that some text could mean. Position letters, such as `N` for `H`, and `.` for `=` are taken too. */
export function readWxf(list: MoveList, text: string): MoveAction[] {
  const pieces = list.core.tables.definition.pieces[0];
  const typed = text
    .toUpperCase()
    .replace('.', '=')
    .replace(/[A-Z]/, (letter) =>
      pieces.some(({ written }) => written === letter)
        ? letter
        : (pieces.find((piece) => piece.letter === letter)?.written ?? letter),
    );
  return list.actions.filter(
    (action) => action.from !== undefined && wxfSpellings(list, action, action.from).includes(typed),
  );
}
