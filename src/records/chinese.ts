/* Xiangqi's moves in Chinese. */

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
