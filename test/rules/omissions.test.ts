import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { coreOf, definitionOf } from '../../src/game/internal.ts';
import { loadGame } from '../../src/game/node.ts';
import { Core } from '../../src/rules/core/core.ts';
import { generate } from '../../src/rules/core/generate.ts';
import { Hooks } from '../../src/rules/core/hooks.ts';
import { fingerprint } from '../../src/rules/fingerprint.ts';

const [chess, pretwa] = [await loadGame('chess'), await loadGame('pretwa')];

describe('a key that the fingerprint has never heard of', () => {
  const rules = definitionOf(chess);
  const first = (list, change) => list.with(0, change(list[0]));
  const piece = (change) => ({ pieces: first(rules.pieces, (own) => first(own, change)) });
  const move = (change) => piece((king) => ({ ...king, moves: first(king.moves, change) }));
  const ending = (change) => ({ endings: first(rules.endings, change) });
  const places = {
    game: (add) => add({}),
    board: (add) => ({ board: add(rules.board) }),
    turn: (add) => ({ turn: add(rules.turn) }),
    piece,
    move,
    leg: (add) => move((rule) => ({ ...rule, legs: first(rule.legs, add) })),
    ending,
    condition: (add) => ending((each) => ({ ...each, condition: add(each.condition) })),
  };

  test.each(Object.entries(places))('counts in a %s, unless it is undefined', (_, change) => {
    const withKey = (novel) => fingerprint({ ...rules, ...change((value) => ({ ...value, novel })) });
    const values = [1, 2, new Set([1]), new Set([2]), new Map([[1, 2]]), new Map([[1, 3]])];
    expect(new Set([chess.fingerprint, ...values.map(withKey)]).size).toBe(values.length + 1);
    expect(withKey(undefined)).toBe(chess.fingerprint);
  });
});

test('a core cannot be used after another has loaded a position', () => {
  const core = coreOf(chess.start());
  pretwa.start();
  expect(() => generate(core)).toThrow('after another had loaded');
});

test('asking for more state or more kinds of action than there is room for is an error', () => {
  const { tables } = coreOf(chess.start());
  const declarations = (count) => Array.from({ length: count }, () => ({ name: 'n', shape: 'by piece', keyed: false }));
  expect(() => new Core(tables, declarations(300))).not.toThrow();
  expect(() => new Core(tables, declarations(400))).toThrow(/more than 4096 numbers/);
  const hooks = new Hooks();
  for (let count = 0; count < 10; count++) hooks.addActionKind({});
  expect(() => hooks.addActionKind({})).toThrow(/more than 10 kinds/);
});

test('every file of the first release has the fingerprint that it had then', async () => {
  const rows = readFileSync('test/data/fingerprints.tsv', 'utf8').trim().split('\n').slice(1);
  expect(rows.length).toBeGreaterThan(40);
  for (const [file, option, released] of rows.map((row) => row.split('\t'))) {
    const game = await loadGame(file, Object.fromEntries(option ? [option.split('=')] : []));
    expect(game.fingerprint, `${file} ${option}`).toBe(released);
  }
});

test('a key of a mechanism may have the name of one that the fingerprint leaves out of a move', () => {
  const withKey = (novel) => fingerprint({ ...definitionOf(chess), novel });
  expect(new Set([{}, { marked: 1 }, { marked: 2 }, { special: 3 }].map(withKey)).size).toBe(4);
});

test('position text cannot set state past its most, or state that the game does not have', async () => {
  const pawns = await loadGame('test/data/solved/pawns.yaml');
  expect(() => pawns.position(`${pawns.start()} passes=w:3`)).toThrow('counts up to 2, not 3');
  expect(() => chess.position(`${chess.start()} passes=x`)).toThrow('this game does not count passes');
});
