import { expect, test } from 'vitest';
import { trackTokens } from '../../src/web/board/tokens.ts';

const [red, blue] = ['Red', 'Blue'].map((side) => ({ side, name: 'Disc' }));
const spots = new Map([...'abcd'].map((name, x) => [name, { x, y: 0 }]));

function statesAfter(before: object, after: object): object {
  const [from, to] = [before, after].map((pieces) => new Map(Object.entries(pieces)));
  const tokens = trackTokens(trackTokens(undefined, from, spots), to, spots);
  return Object.fromEntries(tokens.map(({ cell, piece, state }) => [`${piece.side} ${cell}`, state]));
}

test('a piece that changes sides is flipped where it stands, while the mover slides past it', () => {
  expect(statesAfter({ a: red, b: blue }, { b: red, c: red })).toEqual({ 'Red b': 'flipped', 'Red c': 'moved' });
});

test('a piece that is captured by a like one is not flipped', () => {
  expect(statesAfter({ a: red, b: blue }, { b: red })).toEqual({ 'Red b': 'moved', 'Blue b': 'gone' });
});
