/** Round tokens, engraved with pictures so that a player need not read Chinese. */
import { circle } from '../markup.ts';
import { type Drawing, type Layer, symmetric } from './drawing.ts';

export const token = (...symbol: Layer[]): Drawing => ({
  form: 'token',
  layers: [
    ['edge', circle(20, 20.8, 18.2)],
    ['face', circle(20, 19.5, 18)],
    ['nib', circle(20, 19.5, 15.6)],
    ...symbol,
  ],
});

export const TOKENS = {
  /** A plumed helmet with flared neck guards. */
  general: token(
    [
      'ink',
      symmetric(
        'M20 5.5Q23.3 8 21 10.8C25 11.5 27 14.5 27.2 18L31.3 15.3Q31.5 20 28 22L30 27.3Q26.5 29.5 23.8 28.5L24.6 21.3L20 22.8',
      ),
    ],
    ['ink', symmetric('M20 25L22.8 25.5L22 29L20 32')],
    ['cut', 'M13 18.8Q17 17.6 20 19.8Q23 17.6 27 18.8M20 12.8v4'],
  ),
  /** A minister's feather fan. */
  advisor: token(
    [
      'ink',
      symmetric(
        'M20 7Q22.5 7.8 23.2 10.2Q25 9.2 27 9.6Q28 11.5 27.5 13.7Q29.5 13.8 31 15C30 21 25 24.5 21.3 25.8L21.3 31L20 32.3',
      ),
    ],
    ['cut', 'M20 24L23.2 10.5M20 24L16.8 10.5M20 24L27.3 14M20 24L12.7 14M16 24.2q4-4.4 8 0'],
  ),
  elephant: token(
    [
      'ink',
      'M14.5 11.5C17 11 18.5 11.7 19.8 12.5C26 11 31 13.5 31 19.5L30 28.5H26L25.6 24.3Q23 25 20.8 24.5L20.5 28.5H16.5L16 22.3L12.8 20.5C11.5 22 11.5 24.5 12.8 26.3L10.8 27.6C8 24.5 8.3 20.5 8.8 17.5C9.3 14 11.5 12 14.5 11.5z',
    ],
    ['cut', 'M18.8 12.5C22.3 15 21 20.5 17.8 20.5Q15.8 20 15.6 17.5M12.6 15.8v.4M13.8 20.3Q11.5 21 9.3 20.2'],
  ),
  horse: token(
    [
      'ink',
      'M14 29.5C14 25 18.5 23.5 19.3 19.5C17.5 20.8 15.5 20.8 14.3 21.6C13.3 22.5 12.8 23.5 11.5 23.2C9.8 23 8.6 21.8 8.8 20.3C10.3 18 12.5 15.5 13.8 13Q14.5 11.8 15.8 11.2L15.8 7.5L18.8 10C27 9.5 30.5 18 28 29.5z',
    ],
    ['cut', 'M20.5 12.4C25 13.8 26.6 19.5 25.4 27.5M16.2 14.3l-.5 .8M10.9 20.6v.1'],
  ),
  /** A spoked wheel. */
  chariot: token(
    ['ink', `${circle(20, 19.5, 11.8)}M11 19.5a9 9 0 1 1 18 0a9 9 0 1 1-18 0z`],
    ['pen', 'M10 19.5H30M20 9.5v20M13 12.5l14 14m0-14l-14 14'],
    ['ink', circle(20, 19.5, 3.8)],
    ['cut', circle(20, 19.5, 0.6)],
  ),
  cannon: token(
    ['ink', 'M11.2 16.8L26.3 10.8 26.5 9.8 28.6 9 31.3 15.5 29.2 16.4 28.3 15.8 14.5 24C9.5 26 6.5 19 11.2 16.8z'],
    ['pen', 'M19 25.5L11.5 28.3'],
    ['ink', circle(20.5, 24.3, 6)],
    ['cut', `${circle(20.5, 24.3, 3.9)}M16.6 24.3h7.8M20.5 20.4v7.8M25.7 11l2 5.2M14.2 22.8a6.5 6.5 0 0 1 10.6-3.4`],
  ),
  /** A spearman in a straw hat. */
  soldier: token(
    ['ink', 'M18 9.3L25.3 15.3H10.7zM14.6 16.2h6.8a3.4 3.8 0 0 1-6.8 0z'],
    ['ink', 'M11.8 29C11.8 24 13.5 21 18 21Q22 21 23.3 23.5L27 22.5V24.8L24 26V29z'],
    ['ink', 'M27.4 9.3L29.3 14 28.1 15.5V29H26.7V15.5L25.5 14z'],
  ),
} satisfies Record<string, Drawing>;
