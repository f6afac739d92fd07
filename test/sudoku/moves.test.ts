import { expect, test } from 'vitest';
import { candidatesOf } from '../../src/sudoku/candidates.ts';
import { CELLS, digitsOf, EMPTY } from '../../src/sudoku/grid.ts';
import { digitMove, gridStateOf, marksAt } from '../../src/web/sudoku/moves.ts';
import { PUZZLE } from './samples.ts';

test.each([
  ['another digit still rules it out', 'p1157 127 217 r120', '5'],
  ['both are gone', 'p1157 127 217 r120 r210', '57'],
  ['its own cell was filled meanwhile', 'p1157 127 113 r120 r110', '57'],
  ['the player has since cleared the cell', 'p1157 127 110 r120', ''],
  ['the player has since pencilled it in and out', 'p1157 127 p117 p117 r120', '5'],
  ['it was pencilled in spite of a digit', '127 p117 217 r210', '7'],
  ['a link has a plain erasure, and the mark pencilled in again', 'p1157 127 120 p117', '57'],
  ['a link writes over a digit', 'p1157 127 125 r120', '5'],
  ['a link clears a cell that had marks', 'p1157 113 110', ''],
])('the marks of r1c1 when %s', (_case, moves, marks) => {
  expect(marksAt(gridStateOf({ puzzle: EMPTY, moves: moves.split(' ') }), 0).join('')).toBe(marks);
});

test('once all are pencilled in, the marks are the candidates whatever is written, replaced or erased', () => {
  const moves = ['117', '216', 'all'];
  for (let turn = 0; turn < 60; turn++) {
    const paper = gridStateOf({ puzzle: PUZZLE, moves });
    expect(CELLS.map((cell) => marksAt(paper, cell))).toEqual([...candidatesOf(paper.grid)].map(digitsOf));
    const cell = (7 * turn) % 18;
    const isErased = paper.grid[cell] !== '.' && turn % 5 < 2;
    moves.push(digitMove(paper.grid, cell, isErased ? 0 : (turn % 7) + 1));
  }
});
