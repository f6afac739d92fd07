import { cellsOf, grid, moved, ORTHOGONAL, type Piece, type Rules, step } from './board.ts';

export const ANIMALS = ['Rat', 'Cat', 'Dog', 'Wolf', 'Leopard', 'Tiger', 'Lion', 'Elephant'];
const CELLS = grid(7, 9);
const DEN: Record<string, string> = { Red: 'd1', Blue: 'd9' };
const TRAPS: Record<string, string[]> = { Red: ['c1', 'e1', 'd2'], Blue: ['c9', 'e9', 'd8'] };

export const isWater = (cell: string): boolean => /^[bcef][4-6]$/.test(cell);

/** The rule by which one animal takes another, if it may. */
function capture(captor: Piece, from: string, victim: Piece, to: string): string | undefined {
  if (captor.side === victim.side || isWater(from) !== isWater(to)) return undefined;
  if (TRAPS[captor.side]!.includes(to)) return 'trap';
  if (captor.name === 'Rat' && victim.name === 'Elephant') return 'Rat takes Elephant';
  if (captor.name === 'Elephant' && victim.name === 'Rat') return undefined;
  if (captor.name === victim.name) return isWater(to) ? 'capture in the river' : 'equal rank';
  return ANIMALS.indexOf(captor.name) > ANIMALS.indexOf(victim.name) ? 'higher rank' : undefined;
}

export const jungle: Rules = {
  *turns({ board, side }) {
    for (const from of cellsOf(board, side)) {
      const piece = board.get(from)!;
      const leaps = piece.name === 'Lion' || piece.name === 'Tiger';
      for (const way of ORTHOGONAL) {
        let to = step(from, way);
        const rules = isWater(to) ? [leaps ? 'leap' : 'swim'] : [];
        while (leaps && isWater(to) && !board.has(to)) to = step(to, way);
        if (!CELLS.has(to) || to === DEN[side] || (isWater(to) && piece.name !== 'Rat')) continue;
        const victim = board.get(to);
        const rule = victim ? capture(piece, from, victim, to) : 'move';
        if (rule) yield { board: moved(board, from, to), rules: [...rules, rule] };
      }
    }
  },
  win({ board }) {
    const intruder = board.get('d1') ?? board.get('d9');
    return intruder && { winner: intruder.side, rule: 'den' };
  },
};
