/** Norsemen, in helmets with a nose guard. */
import { circle } from '../markup.ts';
import { type Drawing, symmetric } from './drawing.ts';

export const TAFL = {
  /** Crowned and bearded, with a sword across his knees. */
  'tafl-king': {
    layers: [
      ['body', symmetric('M20 17L26 17.5Q32.5 20 33 36L20 36')],
      ['body', symmetric('M20 9L26 9L26.5 17Q26 24 20 28.5')],
      ['trim', symmetric('M20 2.5L23.3 7L28 3.5L26.8 11.5L20 11.5')],
      ['mark', circle(17.2, 14.6, 1.1) + circle(22.8, 14.6, 1.1)],
      ['fine', 'M15.5 20q4.5-3.5 9 0M20 21.5v4'],
      ['trim', 'M9 30.5h3v-2h2v2h15l3 1.3-3 1.3H14v2h-2v-2H9z'],
    ],
  },
  /** Behind a round shield. */
  'tafl-man': {
    layers: [
      ['body', symmetric('M20 14L25 14L25.5 19Q29 22 29 36L20 36')],
      ['deep', symmetric('M20 5.5Q26 8.5 26.5 15L21.2 15L21 19L20 19')],
      ['mark', circle(16.9, 17.2, 0.9) + circle(23.1, 17.2, 0.9)],
      ['flat', circle(20, 28.4, 7.8)],
      ['fine', 'M20 21.5v13.8M13.1 28.4h13.8'],
      ['trim', circle(20, 28.4, 2.4)],
    ],
  },
} satisfies Record<string, Drawing>;
