import {
  type Board,
  cellsOf,
  grid,
  isEnemy,
  linesAt,
  moved,
  neighbours,
  ORTHOGONAL,
  type Rules,
  step,
  type Turn,
  without,
} from './board.ts';

const SQUARE = grid(5, 5);
const CROSS = new Set([...grid(7, 7)].filter((cell) => /[c-e]|[3-5]/.test(cell)));
const KONANE = grid(8, 8);

function* steps(cells: Set<string>, board: Board, side: string): Iterable<Turn> {
  for (const from of cellsOf(board, side)) {
    for (const way of linesAt(from)) {
      const to = step(from, way);
      if (cells.has(to) && !board.has(to)) yield { board: moved(board, from, to), rules: ['step'] };
    }
  }
}

function jumps(cells: Set<string>, board: Board, from: string, ways = linesAt(from)): { board: Board; to: string }[] {
  return ways.flatMap((way) => {
    const [over, to] = [step(from, way), step(from, way, 2)];
    const isOpen = isEnemy(board, over, board.get(from)!.side) && cells.has(to) && !board.has(to);
    return isOpen ? [{ board: moved(board, from, to, [over]), to }] : [];
  });
}

function* chains(cells: Set<string>, board: Board, from: string, mayStop: boolean, rule = 'jump'): Iterable<Turn> {
  for (const jump of jumps(cells, board, from)) {
    const longer = [...chains(cells, jump.board, jump.to, mayStop, 'chain')];
    if (longer.length === 0) yield { board: jump.board, rules: [rule] };
    else if (mayStop) yield { board: jump.board, rules: ['chain cut short'] };
    yield* longer;
  }
}

export const alquerque: Rules = {
  turns({ board, side }) {
    const captures = cellsOf(board, side).flatMap((from) => [...chains(SQUARE, board, from, false)]);
    return captures.length > 0 ? captures : steps(SQUARE, board, side);
  },
};

export const baghChal: Rules = {
  *turns({ board, side, inHand }) {
    if (side === 'Goats' && inHand > 0) {
      for (const cell of SQUARE) {
        if (!board.has(cell)) yield { board: new Map(board).set(cell, { side, name: 'Goat' }), rules: ['placement'] };
      }
      return;
    }
    for (const turn of steps(SQUARE, board, side)) yield { ...turn, rules: [`${side} step`] };
    if (side === 'Goats') return;
    for (const from of cellsOf(board, side)) {
      for (const jump of jumps(SQUARE, board, from)) yield { board: jump.board, rules: ['jump'] };
    }
  },
  win: ({ board, inHand }) =>
    cellsOf(board, 'Goats').length + inHand <= 15 ? { winner: 'Tigers', rule: 'five goats' } : undefined,
};

export const foxAndGeese: Rules = {
  *turns({ board, side }) {
    yield* steps(CROSS, board, side);
    if (side === 'Fox') yield* chains(CROSS, board, cellsOf(board, side)[0]!, true);
  },
  win: ({ board }) => (cellsOf(board, 'Geese').length <= 3 ? { winner: 'Fox', rule: 'three geese' } : undefined),
};

export const konane: Rules = {
  *turns({ board, side }) {
    const holes = [...KONANE].filter((cell) => !board.has(cell));
    if (holes.length < 2) {
      const removable = holes[0] ? neighbours(holes[0]) : ['a1', 'a8', 'h1', 'h8', 'd4', 'd5', 'e4', 'e5'];
      for (const cell of removable) {
        if (board.get(cell)?.side === side) yield { board: without(board, [cell]), rules: ['removal'] };
      }
      return;
    }
    for (const from of cellsOf(board, side)) {
      for (const way of ORTHOGONAL) {
        let [jump] = jumps(KONANE, board, from, [way]);
        for (let rule = 'jump'; jump; rule = 'chain') {
          yield { board: jump.board, rules: [rule] };
          [jump] = jumps(KONANE, jump.board, jump.to, [way]);
        }
      }
    }
  },
};
