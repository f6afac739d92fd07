import { expect, test } from 'vitest';
import { partsFor } from '../../scripts/deferred-parts.ts';

test('a game file calls for the parts that its keys name, in an option too', () => {
  expect(partsFor({ board: { files: 8, ranks: 8 }, end: { bare: { points: 1 } } })).toEqual([]);
  const option = { values: { round: { board: { rings: 3 } } } };
  const file = { board: { hexagon: 6 }, pieces: { Rook: { moves: [{ betza: 'R' }] } }, options: { shape: option } };
  expect(partsFor(file)).toEqual(['hexagons', 'rings', 'betza']);
});
