import { describe, expect, test } from 'vitest';
import { type GameRecord, readRecord } from '../../src/records/index.ts';
import { cut, gist, readAll, texts, whole } from './support.ts';

const GAME = '1. e4 Nf6 2. e5 d5 3. exd6 Bf5 4. dxc7 Nc6 5. cxd8=Q+ Rxd8 6. Nf3 e6 7. Be2 Be7 8. O-O O-O 1/2-1/2';

describe('moves as people type them', () => {
  test.each<[string, string]>([
    ['no spaces after numbers', GAME.replaceAll('. ', '.')],
    ['no dots', GAME.replaceAll('. ', ' ')],
    ['neither', GAME.replaceAll('. ', '')],
    ['no numbers', GAME.replace(/\d\. /g, '')],
    ['every move numbered', GAME.replace(/(\d)\. (\S+) /g, '$1. $2 $1... ')],
    ['a spaced ellipsis', GAME.replace(/(\d)\. (\S+) /g, '$1. $2 $1. ... ')],
    ['spaced dots', GAME.replace(/(\d)\. (\S+) /g, '$1. $2 $1 . . . ')],
    ['a typeset ellipsis', GAME.replace(/(\d)\. (\S+) /g, '$1. $2 $1…')],
    ['brackets after numbers', GAME.replaceAll('. ', ') ')],
    ['spaces after letters', GAME.replace('Nf3', 'N f3').replaceAll('B', '♗ ')],
    ['a result in brackets', GAME.replace('1/2-1/2', '(1/2-1/2)')],
    ['commas', GAME.replace(/(\d\. \S+) /g, '$1, ')],
    ['a dash between the sides', GAME.replace(/(\d\. \S+) /g, '$1 - ')],
    ['zeros', GAME.replaceAll('O', '0')],
    ['small letters in castling', GAME.replaceAll('O', 'o')],
    ['Cyrillic letters', GAME.replaceAll('O', 'О').replaceAll('x', 'х')],
    ['typeset dashes and halves', GAME.replaceAll('-', '–').replaceAll('1/2', '½').replaceAll('x', '×')],
    ['a spaced result', GAME.replace('1/2-1/2', '½ - ½')],
    ['a decimal result', GAME.replace('1/2-1/2', '0.5-0.5')],
    ['figurines', GAME.replaceAll('N', '♘').replaceAll('B', '♝').replaceAll('R', '♜\ufe0e').replace('Q', '♕')],
    ['non-breaking spaces', GAME.replaceAll(' ', '\u00a0')],
    ['HTML', GAME.replaceAll('. ', '.&nbsp;').replaceAll(' ', '<BR>')],
    ['colons for captures', GAME.replaceAll('x', ':')],
    ['no capture signs or checks', GAME.replace(/[x+]/g, '')],
    ['small letters throughout', GAME.toLowerCase()],
    ['capitals', GAME.replace('Nf3 e6', 'NF3 E6')],
    ['an escape line', `% 1. d4\n${GAME.replace(' 3.', '\n%3. d4 {\n3.')}`],
    ...[
      'exd6 e.p.',
      'exd6e.p.',
      'exd6ep',
      'exd6 ep',
      'exd6 (e.p.)',
      'ed',
      'exd',
      'ed6',
      'e5xd6',
      'e5 x d6',
      'Pxd6',
    ].map((move): [string, string] => [move, GAME.replace('exd6', move)]),
    ...['cxd8Q', 'cxd8(Q)+', 'cxd8/Q', 'cxd8=q', 'c7d8q', 'cd=Q', 'cxd8=Q ch', 'cxd8=Q†'].map(
      (move): [string, string] => [move, GAME.replace('cxd8=Q+', move)],
    ),
    ['UCI', 'e2e4 g8f6 e4e5 d7d5 e5d6 c8f5 d6c7 b8c6 c7d8q a8d8 g1f3 e7e6 f1e2 f8e7 e1g1 e8h8 1/2'],
    ['long algebraic', GAME.replace('e4 Nf6', 'e2-e4 Ng8-f6').replace('Rxd8', 'Ra8xd8').replace('Nf3', 'Ng1 - f3')],
  ])('%s', async (_, typed) => {
    const record = await readRecord(typed);
    expect(gist(record)).toEqual(gist(await readRecord(GAME)));
    expect(record.warnings).toEqual([]);
  });

  test('a small letter may be a piece’s, though it is a file’s too', async () => {
    const spanish = 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5 Bb3 Bc5 Bxf7+ Kxf7';
    expect(texts(await readRecord(spanish.toLowerCase()))).toBe(spanish);
    expect(texts(await readRecord('[Variant "Capablanca"] e4 e5 ad3 cg6 ac5'))).toBe('e4 e5 Ad3 Cg6 Ac5+');
  });

  test.each([
    ['bxc4', 'bxc4'],
    ['bc4', 'bxc4'],
    ['b4', 'b4'],
    ['bb4', 'Bb4'],
    ['be2', 'Be2'],
    ['b3b4', 'b4'],
  ])('where both pawn and Bishop can move, %s is %s', async (typed, meant) => {
    expect(texts(await readRecord(`[FEN "7k/8/8/8/2n5/1P6/8/K3BB2 w"] ${typed}`))).toBe(meant);
  });

  test('two cells are never taken for a Bishop and its rank', async () => {
    await expect(readRecord('[FEN "7k/8/8/8/8/8/1P3B2/K7 w"] b2d4')).rejects.toMatchObject({ code: 'illegal-move' });
  });

  test('signs become glyphs', async () => {
    const { plies } = await readRecord('1. e4!? ± e5?? +− 2. Nf3‼ $14 Nc6=+ 3. Bb5 N ∞ a6 (!) 4. Bxc6!+/- dxc6$2');
    expect(plies.map(({ glyphs }) => glyphs)).toEqual([[5, 16], [4, 18], [3, 14], [15], [146, 13], [1], [1, 16], [2]]);
  });

  test('a result may touch the last move, or be left to the board', async () => {
    for (const end of ['#0-1', '++', ' mate', '#. 0:1'])
      expect((await readRecord(`1. f3 e5 2. g4 Qh4${end}`)).result).toBe('0-1');
  });

  test('a null move passes the turn, in records only', async () => {
    for (const move of ['--', '—', '–', 'Z0', '0000']) {
      const record = await readRecord(`1. e4 ${move} 2. d4`);
      expect(texts(record)).toBe('e4 -- d4');
      expect(() => record.start.play(move)).toThrow();
    }
  });

  test('variations keep their own comments and results', async () => {
    const { plies, result } = await readRecord('1. e4 ({first} 1. d4 d5 (Nf6) 1-0) ((1. c4) 1. g3) ({alone}) e5 *');
    expect(plies[0]?.variations.map(texts)).toEqual(['d4 d5', 'c4', 'g3']);
    expect(plies[0]?.comments).toEqual(['alone']);
    expect(plies[0]?.variations[0]).toMatchObject({ comments: ['first'], plies: [{}, { comments: ['1-0'] }] });
    expect(result).toBe('*');
  });

  test.each(['1. ... Kd7 2. e4', '1. — Kd7 2. e4', '1. Kd7 2. e4', '1... Kd7 1. e4'])(
    'Black starts: %s',
    async (moves) => {
      expect(texts(await readRecord(`[FEN "4k3/8/8/8/8/8/4P3/4K3 b"] ${moves}`))).toBe('Kd7 e4');
    },
  );

  test('a header with no moves keeps its own tags', async () => {
    const records = await readAll('[White "a"]\n[Result "1-0"]\n\n[Event "b"]\n[White "c"]\n1. d4');
    expect(records.map(({ tags }) => tags)).toEqual([
      { White: 'a', Result: '1-0' },
      { Event: 'b', White: 'c' },
    ]);
  });

  test('comments between games are kept', async () => {
    const [first, second] = (await readAll('1. e4 1-0 {resigns}\n\n{next}\n1. d4 *\n\n{end}')) as GameRecord[];
    expect([first?.plies[0]?.comments, second?.comments, second?.plies[0]?.comments]).toEqual([
      ['resigns'],
      ['next'],
      ['end'],
    ]);
  });
});

test.each([
  ['[Event "The "Immortal" Game"]', 'The "Immortal" Game'],
  ['[Event "a \\"b\\" \\\\ ]"]', 'a "b" \\ ]'],
  ['[Event "see ["x"] here"]', 'see ["x"] here'],
  ['[Event "C:\\new\\"]', 'C:\\new\\'],
  ['[Event “Typeset”]', 'Typeset'],
  ["[Event 'O'Kelly']", "O'Kelly"],
  ['[ Event\t"spaced" ]', 'spaced'],
  ['[Event "wrapped by\n  a mailer"]', 'wrapped by a mailer'],
  ['[Event bare words]', 'bare words'],
  ['[Event "a<br />b {;%"]', 'a<br />b {;%'],
])('the tag %s', async (tag, value) => {
  const text = `${tag}\n[Site "x"]\n1. e4 *`;
  for (const source of [text, cut(text, 1)])
    expect((await readRecord(source)).tags).toEqual({ Event: value, Site: 'x' });
});

describe('encodings and line ends', () => {
  const text = '[White "Réti"]\n\n1. e4 {“très”\nbien – oui} ; €\ne5 ½-½\n\n[White "Ståhlberg"]\n1. e4\nKe7 *\n';
  const WINDOWS: Record<string, number> = { '“': 0x93, '”': 0x94, '–': 0x96, '€': 0x80 };
  const windows = (some: string): Uint8Array => Uint8Array.from(some, (each) => WINDOWS[each] ?? each.charCodeAt(0));
  const split = text.indexOf('[White "St');

  test.each<[string, string | Uint8Array]>([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['CRCRLF', text.replaceAll('\n', '\r\r\n')],
    ['decomposed accents', text.normalize('NFD')],
    ['UTF-8 with marks', Buffer.from(`\ufeff${text.slice(0, split)}\ufeff${text.slice(split)}\u001a`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE with no mark', Buffer.from(text, 'utf16le').swap16()],
    ['Windows-1252', windows(text)],
  ])('%s, cut anywhere', async (_, source) => {
    const expected = (await readAll(text)).map(whole);
    expect(expected[1]).toMatchObject({ error: expect.stringContaining('game 2, line 9:') });
    for (const size of [1, 2, 3, 7, 1000]) expect((await readAll(cut(source, size))).map(whole)).toEqual(expected);
  });

  test('one endless line, from a web stream', async () => {
    const records = await readAll(
      new Blob([`[White "${'é€'.repeat(200)}"]<br>1. e4 ; hm<br>e5 *<br>`.repeat(300)]).stream(),
    );
    expect(records).toHaveLength(300);
    expect(new Set(records.map((record) => JSON.stringify(whole(record)))).size).toBe(1);
  });
});
