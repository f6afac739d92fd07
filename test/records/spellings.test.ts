import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { type GameRecord, readRecord, writeRecord } from '../../src/records/index.ts';
import { cut, gist, readAll, texts } from './support.ts';

const GAME =
  '1. e4 Nf6 2. e5 (Nc3) d5 3. exd6 Bf5 {Sf3} 4. dxc7 Nbd7 5. cxd8=Q+ Rxd8 6. Qe2 (6. Ke2 Rc8) e6 7. Kd1 Bc5 8. Nf3 O-O *';

const inLetters = (letters: string): string =>
  GAME.replace(/[KQRBN]/g, (letter) => letters.split(' ')['KQRBN'.indexOf(letter)] as string);

describe('piece letters in other languages', () => {
  test.each([
    ['German', 'K D T L S'],
    ['French', 'R D T F C'],
    ['Spanish', 'R D T A C'],
    ['Portuguese', 'R D T B C'],
    ['Dutch', 'K D T L P'],
    ['Polish', 'K H W G S'],
    ['Czech', 'K D V S J'],
    ['Hungarian', 'K V B F H'],
    ['Romanian', 'R D T N C'],
    ['Russian', 'Кр Ф Л С К'],
    ['Russian with Latin look-alikes', 'Kp Ф Л C K'],
  ])('%s gives the same game as English', async (_, letters) => {
    const record = await readRecord(inLetters(letters));
    expect(gist(record)).toEqual(gist(await readRecord(GAME)));
    expect(record.warnings).toEqual([]);
  });

  test('files may be typed on a Cyrillic keyboard', async () => {
    expect(texts(await readRecord('1. е4 с5 2. Кс3 а6'))).toBe('e4 c5 Nc3 a6');
  });

  test('each game of a file has its own language', async () => {
    const records = await readAll('1. e4 Cf6 2. Re2 *\n1. a4 Nf6 2. Ra2 *');
    expect(records.map((record) => 'plies' in record && texts(record))).toEqual(['e4 Nf6 Ke2', 'a4 Nf6 Ra2']);
  });

  test('a slip in English is not taken for another language', async () => {
    await expect(readRecord('1. e4 e5 2. Re2')).rejects.toMatchObject({ code: 'illegal-move', token: 'Re2' });
    await expect(readRecord('1. Nf3 Sf6')).rejects.toMatchObject({ code: 'malformed-move', token: 'Sf6' });
  });

  test('an error is reported where it is, as it was typed', async () => {
    await expect(readRecord('1. Sf3 Sf6\n2. Lc4')).rejects.toMatchObject({
      line: 2,
      token: 'Lc4',
      message: expect.stringContaining('`Lc4`, read as German: `Bc4` is not legal'),
    });
  });

  test('moves that are different games in two languages give a warning', async () => {
    const { warnings } = await readRecord('1. e4 e5 2. Se2');
    expect(warnings).toEqual([{ line: 1, message: 'the moves are read as German, but are another game in Czech' }]);
  });
});

describe('xiangqi', () => {
  const read = (moves: string, tags = '') => readRecord(`[Game "Chinese Chess"]\n${tags}\n${moves}`);
  const WXF = 'C2=4 H8+7 C8+2 P7+1 C8=4 R9=8 C++1';

  test.each([
    ['Chinese', '1. 炮二平四 马８进７ 2. 炮八进二 卒７进１ 3. 炮八平四 車９平８ 4. 前炮進一'],
    ['ICCS', '1. H2-F2 H9-G7 2. B2-B4 G6-G5 3. B4-F4 I9-H9 4. F4-F5'],
    ['ICCS in small letters', 'h2f2 h9g7 b2b4 g6g5 b4f4 i9h9 f4f5'],
    ['ranks from 1', 'h3f3 h10g8 b3b5 g7g6 b5f5 i10h10 f5f6'],
  ])('is read in %s', async (_, moves) => {
    expect(texts(await read(moves))).toBe(WXF);
  });

  test.each([
    ['GBK', '许银川', '5b5265642022d0edd2f8b4a8225d0d0a312e20c5dab6fec6bdcee520c2eda3b8bdf8a3b7207bd6d0c5da7d'],
    // The second byte of 許 is a backslash.
    ['Big5', '許銀川', '5b5265642022b35cbbc8a474225d0d0a312e20acb6a447a5ada4ad20b0a8a2b7b669a2b6207ba4a4acb67d'],
  ])('is read in %s, cut anywhere and past the head of the file', async (_, name, hex) => {
    const game = Buffer.concat([
      Buffer.from('[Game "Chinese Chess"]\r\n'),
      Buffer.from(hex, 'hex'),
      Buffer.from('\r\n'),
    ]);
    const file = Buffer.concat(new Array(150).fill(game));
    for (const size of [1, 7, file.length]) {
      const records = (await readAll(cut(file, size))) as GameRecord[];
      expect(records.map((record) => [record.tags.Red, texts(record), record.plies[1]?.comments])).toEqual(
        new Array(150).fill([name, 'C2=5 H8+7', ['中炮']]),
      );
    }
  });

  test('accents that would be valid GBK are not taken for it', async () => {
    const { tags } = await readRecord(Buffer.from('[Game "Chinese Chess"][Red "Réti Ståhlberg"] C2=5', 'latin1'));
    expect(tags.Red).toBe('Réti Ståhlberg');
  });

  test('the Format tag decides where ranks begin, and is kept true', async () => {
    const fen = '[FEN "4k4/9/9/9/9/9/9/R8/R8/3K5 w"]';
    const [plain, iccs] = [await read('a2-b2', fen), await read('a2-b2', `${fen}[Format "ICCS"]`)];
    expect([plain, iccs].map(({ plies }) => plies[0]?.actions[0]?.id)).toEqual(['a2b2', 'a3b3']);
    expect(writeRecord(iccs)).toContain('[Format "WXF"]');
    expect(gist(await readRecord(writeRecord(iccs)))).toEqual(gist(iccs));
  });
});

test.each(['```pgn\n[Event "x"]\n1. e4 e5 *\n```\n', '[pgn][Event "x"]\n1. e4 e5[/pgn]'])(
  'a game is read inside %j',
  async (text) => {
    expect(texts(await readRecord(cut(text, 2)))).toBe('e4 e5');
  },
);

test('a false mate sign gives a warning', async () => {
  expect((await readRecord('1. e4 f6 2. Qh5#')).warnings).toEqual([{ line: 1, message: '`Qh5#` is not mate' }]);
});

test('a packed file is refused as a whole', async () => {
  await expect(readAll(cut(gzipSync(GAME), 1))).rejects.toThrow('this is a gzip file, not text; unpack it first');
});
