import {
  type Board,
  cellsOf,
  type Direction,
  grid,
  isEnemy,
  linesAt,
  moved,
  type Rules,
  step,
  type Turn,
} from './board.ts';

const CELLS = grid(9, 5);

function enemiesInLine(board: Board, side: string, from: string, way: Direction, sign: 1 | -1): string[] {
  const next = step(from, way, sign);
  return isEnemy(board, next, side) ? [next, ...enemiesInLine(board, side, next, way, sign)] : [];
}

function* captures(board: Board, side: string, from: string, visited: string[], last?: Direction): Iterable<Turn> {
  for (const way of linesAt(from)) {
    const to = step(from, way);
    if (!CELLS.has(to) || board.has(to) || visited.includes(to) || way === last) continue;
    const choices = {
      approach: enemiesInLine(board, side, to, way, 1),
      withdrawal: enemiesInLine(board, side, from, way, -1),
    };
    for (const [rule, taken] of Object.entries(choices)) {
      if (taken.length === 0) continue;
      const after = moved(board, from, to, taken);
      yield { board: after, rules: last ? [rule, 'chain'] : [rule] };
      yield* captures(after, side, to, [...visited, from], way);
    }
  }
}

export const fanorona: Rules = {
  *turns({ board, side }) {
    let canCapture = false;
    for (const from of cellsOf(board, side)) {
      for (const turn of captures(board, side, from, [])) {
        canCapture = true;
        yield turn;
      }
    }
    if (canCapture) return;
    for (const from of cellsOf(board, side)) {
      for (const to of linesAt(from).map((way) => step(from, way))) {
        if (CELLS.has(to) && !board.has(to)) yield { board: moved(board, from, to), rules: ['step'] };
      }
    }
  },
};
