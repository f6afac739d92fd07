/* Xiangqi's moves in Chinese, and the encodings that files of them are saved in. */

const WXF_SIGNS = new Map(
  Object.entries({
    K: '帅帥将將',
    A: '仕士',
    E: '相象',
    H: '马馬傌',
    R: '车車俥',
    C: '炮砲包',
    P: '兵卒',
    '+': '进進前',
    '-': '退后後',
    '=': '平',
    ...Object.fromEntries([...'一二三四五六七八九'].map((numeral, index) => [index + 1, numeral])),
  }).flatMap(([sign, characters]) => [...characters].map((character) => [character, sign] as const)),
);

/** WXF's notation is this one sign for sign, but that it names the piece first: `炮二平五` is `C2=5`, and `前车退二` is `R+-2`. */
export const fromChinese = (move: string): string =>
  move.replace(/^([前后後])(.)/, '$2$1').replace(/\p{Script=Han}/gu, (sign) => WXF_SIGNS.get(sign) ?? sign);

/** Four characters, the third of which is the way that the piece goes. */
const MAY_BE_MOVE = /\p{Script=Han}.[进進退平]./gu;

const hasMove = (text: string): boolean =>
  (text.match(MAY_BE_MOVE) ?? []).some((move) => /^[A-Z][1-9+-][-+=][1-9]$/.test(fromChinese(move).normalize('NFKC')));

/**
 * GBK (which GB 18030 extends) or Big5, if some bytes hold a Chinese move in it. Nearly any bytes are valid in both, so
 * validity says nothing, but a move is four characters out of a few dozen, which the wrong encoding does not spell.
 */
export function chineseEncoding(bytes: Uint8Array): string | undefined {
  const found = ['utf-8', 'gb18030', 'big5'].find((encoding) => hasMove(new TextDecoder(encoding).decode(bytes)));
  return found === 'utf-8' ? undefined : found;
}
