import { cellsOf, isEnemy, moved, type Rules } from './board.ts';

const RING = ['a1', 'a2', 'a3', 'a4', 'a5', 'a6', 'a7', 'a8'];
const CENTRE = 'o';

export const muTorere: Rules = {
  *turns({ board, side }) {
    const to = RING.find((cell) => !board.has(cell)) ?? CENTRE;
    for (const from of cellsOf(board, side)) {
      const index = RING.indexOf(from);
      const beside = [RING[(index + 1) % 8]!, RING[(index + 7) % 8]!];
      const turn = (rule: string) => ({ board: moved(board, from, to), rules: [rule] });
      if (from === CENTRE) yield turn('from the centre');
      else if (beside.includes(to)) yield turn('round the ring');
      else if (to === CENTRE && beside.some((cell) => isEnemy(board, cell, side))) yield turn('into the centre');
    }
  },
};
