/** Pieces that are put on the board and seldom move. */
import { circle } from '../markup.ts';
import { type Drawing, symmetric } from './drawing.ts';

const ARROW = 'rotate(-135 20 20)';

export const PLACED = {
  stone: { form: 'stone', maxScale: 1.13, layers: [['body', circle(20, 20, 18.4)]] },
  /** Flat, with a milled rim. */
  disc: {
    form: 'stone',
    maxScale: 1.13,
    layers: [
      ['deep', circle(20, 20, 16.4)],
      ['flat', circle(20, 20, 13)],
    ],
  },
  'cross-and-nought': {
    form: 'stone',
    layers: [['flat', symmetric('M20 15.4L29.4 6L34 10.6L24.6 20L34 29.4L29.4 34L20 24.6')]],
    second: [['flat', `${circle(20, 20, 14.5)}M11.5 20a8.5 8.5 0 1 1 17 0a8.5 8.5 0 1 1-17 0z`]],
  },
  /** An arrow over the patch that it has burnt. */
  arrow: {
    form: 'counter',
    layers: [
      ['body', circle(20, 20, 11.5)],
      ['trim', symmetric('M20 3.5L24.6 0.5L24.6 8L21.3 11.5L21.3 29L25.4 28L20 40'), ARROW],
      ['vein', 'M20 4v8', ARROW],
    ],
  },
} satisfies Record<string, Drawing>;
