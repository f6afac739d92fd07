import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { importMgf, isMgf } from '../../src/formats/mgf/import.ts';
import { importMgf as importSource, parseGame } from '../../src/game/index.ts';
import { DUEL, INVERTED, mgf, type Sample, scout, UPRIGHT } from './samples.ts';

const imported = (text: string) => parse(importMgf(text).yaml);
const said = (text: string): string[] => importMgf(text).assumptions.map(({ message }) => message);

test('MGF is told from YAML', () => {
  expect(['\n <?xml version="1.0"?>', '<!-- a -->', '<game>'].every(isMgf)).toBe(true);
  expect(['format: 1', '# <game>', '<<: { format: 1 }', ''].some(isMgf)).toBe(false);
});

test('the game file reads like one written by hand', () => {
  expect(importMgf(DUEL).yaml).toBe(`format: 1
name: Skirmish
sides: [Gold, Red]
board: { files: 5, ranks: 5 }

pieces:
  King:
    letter: K
    art: king
    royal: true
    moves:
      - { step: diagonal }
  Pawn:
    letter: P
    written: ""
    art: pawn
    progress: true
    moves:
      - { step: forward, to: empty }
      - { leap: 2 forward, to: empty, when: unmoved }

start:
  position: 2k2/1p1p1/5/1P1P1/2K2

end:
  checkmate: { lose: checkmate }
  stalemate: { draw: no moves }
  fifty-moves: { draw: { plies without progress: 100 }, says: Fifty-move rule }
  threefold-repetition: { draw: { repeated: 3 } }
cannot win: [{ with: King }]

notation: { moves: algebraic }
`);
});

test.each<[string[], object[]]>([
  [['n;s;e;w=1#;=0+:*0', 'n.e;n.w;s.e;s.w=0+;1#:*0'], [{ slide: 'any' }]],
  [['n.n.e;n.n.w;s.s.e;s.s.w;e.e.n;e.e.s;w.w.n;w.w.s=1#;0-'], [{ leap: '2 by 1' }]],
  [['n;e;w=2#'], [{ step: ['forward', 'sideways'], to: 'friend' }]],
  [['n.e=1%:n.e=0-', 'n.w=1%:n.w=0-'], [{ jump: 'forward diagonal', capturing: 'enemy' }]],
  [['n=0+;1+;2+:*0'], [{ slide: 'forward', over: 'any', to: 'empty' }]],
  [['n=0+;1%:*0'], [{ slide: 'forward', over: 'empty', capturing: 'enemy' }]],
  [['s=0~-;1\\#;2/#'], [{ step: 'backward', to: ['attacked empty', 'defended friend', 'undefended enemy'] }]],
  [
    ['n.e=1#;0+:n;e=0+:*0'],
    [
      { step: 'forward right', to: 'enemy' },
      { route: [{ go: 'forward right' }, { go: ['forward', 'right'], steps: '1 or more' }], to: 'empty' },
    ],
  ],
])('%j', (steps, moves) => {
  expect(imported(scout(steps)).pieces.Scout.moves).toEqual(moves);
});

test('a status is kept unless it only means unmoved', () => {
  const { status, moves } = imported(scout(['(new:yes)=n=0-={new:no}', 's=0-'], ['new:yes'])).pieces.Scout;
  expect(status).toEqual({ new: 'yes' });
  expect(moves[0]).toEqual({ step: 'forward', to: 'empty', when: 'new is yes', sets: { new: 'no' } });
});

test('directions that differ by side are named, and those that do not are fixed', () => {
  const directions = [UPRIGHT, ['n=0:1', 's=-1:0', 'e=0:-1']] as const;
  const game = imported(mgf({ directions, pieces: [{ label: 'Scout,S', steps: ['n;s;e=0-;1#'] }] }));
  expect(game.directions).toEqual({ n: { Gold: 'north', Red: 'east' } });
  expect(game.pieces.Scout.moves).toEqual([{ step: ['right', 'south', 'n'] }]);
});

test('a board that is faced from a corner is drawn turned', () => {
  expect(imported(mgf({ edge: 0 })).look).toEqual({ turn: 45 });
});

test('with no royal piece, a side with no move loses', async () => {
  const game = await parseGame(mgf({ puts: [['Scout:a1'], ['Scout:a2']] }));
  expect(game.start().play('a1a2').outcome()).toMatchObject({ winner: 'Gold', reason: 'blocked' });
});

describe('assumptions and oddities', () => {
  test('each is a warning at the line that it is about', () => {
    const lines = DUEL.split('\n');
    const found = importMgf(DUEL).assumptions.map(
      ({ severity, line, message }) => `${severity} ${lines[line - 1]?.trim()} ${message}`,
    );
    for (const pattern of [
      /<lbl>King.* taken to be royal/,
      /<lbl>King.* checkmate is taken to win and stalemate to draw/,
      /<lbl>King.* never leaves the colour/,
      /<lbl>King.* lone King/,
      /<lbl>Pawn.* never promotes/,
      /<lbl>Pawn.* progress/,
      /<size>30.* not kept/,
      /<name>Gold.* move first/,
      /<game>.* threefold repetition and 100 plies/,
    ]) {
      expect(found).toContainEqual(expect.stringMatching(pattern));
    }
    expect(found.filter((each) => each.startsWith('warning '))).toHaveLength(9);
  });

  test.each<[string, string]>([
    ['a side with no move is taken to lose', mgf()],
    ['Scout has no moves', scout([])],
    ['the rest of the line is left out', scout(['n=0-:e=0-'])],
    ['never ends a move', scout(['n=1+:*0'])],
    ['always leaves the board', scout(['n.n.n=0+:n.n=0-'])],
    ['`2%` before `*0`', scout(['n=2%:*0'])],
    ['never has the status `mood:cross`', scout(['(mood:cross)=n=0-'], ['mood:calm'])],
    ['no line tests it', scout(['n=0-={mood:cross}'], ['mood:calm'])],
    ['two changes of status', scout(['n=0-={mood:cross}', '(mood:cross)=n=0+:*0'], ['mood:calm'])],
    ['King is not royal', DUEL.replace('1!#', '1#')],
    ['no King at the start for Red', DUEL.replace('King:c5', 'Pawn:c5')],
    ['more than one King for Red', DUEL.replace('King:c5', 'King:a5,e5')],
    ['no <put> places King', DUEL.replaceAll('King:', 'Pawn:')],
    ['taken to be squares', mgf().replace('<shape>4</shape>', '')],
  ])('%s', async (words, text) => {
    expect(said(text)).toContainEqual(expect.stringContaining(words));
    await parseGame(importMgf(text).yaml);
  });
});

describe('the same game, saved or typed another way', () => {
  const text = mgf({ title: 'Échecs' });
  const declared = (encoding: string): string => text.replace('?>', ` encoding="${encoding}"?>`);
  test.each<[string, string | Uint8Array]>([
    ['blank lines first', `\n\n  ${text}`],
    ['a comment first', `<!-- mine -->\n${text}`],
    ['no declaration', text.replace(/.*\n/, '')],
    ['one line', text.replace(/\n */g, '')],
    ['Windows line ends and a byte-order mark', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['Latin-1', Buffer.from(declared('ISO-8859-1'), 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${declared('UTF-16')}`, 'utf16le')],
    ['Markdown’s fences', `\`\`\`xml\n${text}\n\`\`\`\n`],
    ['a declaration that is wrong', declared('Shift_JIS')],
    ['comments in values', text.replace('n;s', 'n;<!-- back -->s')],
    ['spaces in values', text.replace(/>([^<\n]+)</g, (_, value) => `>\n\t${value.replace(/[,;:=#]/g, ' $& ')} <`)],
    ['a separator after a list', text.replace('Scout:a1', 'Scout:a1;')],
  ])('%s', async (_, source) => {
    expect((await importSource(source)).yaml).toBe(importMgf(text).yaml);
  });
});

describe('any names give a game that loads and plays', () => {
  const labelled = (files: string[], ranks: string[]): Sample => ({
    files,
    ranks,
    puts: [[`Scout:${files[0]}${ranks[0]}`], [`Scout:${files.at(-1)}${ranks.at(-1)}`]],
  });
  const named = (name: string, short = 'S'): Sample => ({
    puts: [[`${name}:a1`], [`${name}:e5`]],
    pieces: [{ label: `${name},${short}`, steps: ['n;s;e;w=0!-;1!#'] }],
  });
  const remembering = (key: string, fresh: string, other: string): Sample => ({
    pieces: [
      {
        label: 'Scout,S',
        statuses: [`${key}:${fresh}`],
        steps: [`(${key}:${fresh})=n;e=0-={${key}:${other}}`, `(${key}:${other})=n;s;e;w=0-={${key}:${fresh}}`],
      },
    ],
  });
  const turning = (label: string): Sample => ({
    directions: [
      [...UPRIGHT, `${label}=1:0`],
      [...INVERTED, `${label}=0:-1`],
    ],
    pieces: [{ label: 'Scout,S', steps: [`${label};s;w=0-`] }],
  });
  test.each<Sample>([
    labelled(['A', 'B', 'C'], ['0', '1', '2']),
    labelled(['3', '2', '1'], ['c', 'b', 'a']),
    labelled(['1', '2', '3'], ['1', '2', '3']),
    labelled(['1e', '2e', '0x'], ['4', '5', '6']),
    labelled(['α', 'β', 'γ'], ['一', '二', '三']),
    labelled(['QR', 'QN', 'K'], ['i', 'ii', 'iii']),
    labelled(['a', 'A', 'x'], ['1', '2', '3']),
    labelled(["a'", 'b-', '$c'], ['-1', '0', '+1']),
    labelled(['far left', 'mid', 'far right'], ['1', '2', '3']),
    labelled(['7'], ['a', 'b', 'c', 'd']),
    labelled(['x'.repeat(300), 'y', 'z'], ['1', '2', '3']),
    { sides: ['Black', 'Blue'] },
    { sides: ['白', '黒'] },
    { sides: ['1', '2'] },
    { sides: ['true', '$null'] },
    { sides: ['Player one', 'Player two'] },
    { sides: ['toString', 'constructor'] },
    { title: '1984' },
    { title: `$5: a "game" [ of ] #1 'x'` },
    { title: 'long '.repeat(500) },
    ...['Grand Duke', 'any Man', 'a piece', 'empty', 'null', '7', '$x', 'constructor', '王', 'x'.repeat(300)].map(
      (name) => named(name),
    ),
    ...['Kt', 's', '+P', '王', '1'].map((short) => named('Scout', short)),
    remembering('unmoved', 'true', 'false'),
    remembering('unattacked', '1', '01'),
    remembering('state of mind', 'is calm', 'très/fâché'),
    remembering('__proto__', 'null', '$x'),
    remembering('constructor', '0', '1e3'),
    ...['forward', 'on', '2', 'NE', '↑'].map(turning),
  ])('names %#', async (sample) => {
    const game = await parseGame(importMgf(mgf(sample)).yaml);
    let position = game.start();
    for (let ply = 0; ply < 2; ply++) {
      const move = position.moves()[0]!;
      const next = position.play(move);
      expect([String(position.play(move.id)), String(position.play(move.text))]).toEqual([String(next), String(next)]);
      position = next;
      expect(String(game.position(String(position)))).toBe(String(position));
    }
  });
});
