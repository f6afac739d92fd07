/**
 * Martian figures, with the insignia that Burroughs gives them in The Chessmen of Mars. Feathers cannot be counted on a
 * phone, so each officer has a shape and a badge of his own as well: a block with a cross, a lozenge with a saltire, a
 * wedge with chevrons, a disc with a ring.
 */
import { circle, ellipse } from '../markup.ts';
import { type Drawing, type Layer, moved, symmetric } from './drawing.ts';

/** A plume that springs from a point, leans `angle` degrees to the right, and curls the way that `curl` says. */
const feather = (x: number, y: number, angle: number, size = 1, curl: 1 | -1 = 1): Layer[] =>
  moved(`translate(${x} ${y}) rotate(${angle}) scale(${curl * size} ${size})`, [
    [
      'trim',
      'M0-1.6C-3.6-3.8-4.2-8-1.8-11C.4-13.6 4.4-14.2 8-12.4Q7.2-10.4 4.4-9.6L6-8.8Q5.2-6.8 2.8-6.2L4-5.2Q2.8-2.6 0-1.6z',
    ],
    ['vein', 'M.3 1C-.8-4-.9-8.5 2.6-11.4'],
  ]);

/** A three-bladed propeller. */
const propeller = (y: number, size: number, angle: number): Layer[] =>
  moved(`translate(20 ${y}) scale(${size})`, [
    ...[0, 120, 240].map(
      (turn): Layer => ['trim', 'M-1.2-1C-2.2-5-2.6-10 0-14.2C4.4-13 5.6-8 1.4-1z', `rotate(${angle + turn})`],
    ),
    ['flat', circle(0, 0, 2.3)],
  ]);

/** A helmet with a T-shaped opening. */
const helmet = (y: number, size = 1): Layer[] =>
  moved(`translate(20 ${y}) scale(${size})`, [
    ['flat', 'M-5 0a5 5.2 0 0 1 10 0v2.6L2.4 5.3H-2.4L-5 2.6z'],
    ['line', 'M-2.6 .2H2.6M0 .2V3.2'],
  ]);

const plinth = (half: number): Layer => [
  'body',
  `M${20 - half} 36.3v-1.2q0-1.7 1.7-1.7H${18.3 + half}q1.7 0 1.7 1.7v1.2z`,
];

const panthan: readonly Layer[] = [
  ...feather(19.6, 17, -4, 0.9),
  ['body', symmetric('M20 24L22.5 24C23 28 25.5 30.5 26.5 33.5L20 33.5')],
  plinth(8.5),
  ...helmet(21.3, 0.9),
  ['fine', 'M14.5 33.2h11'],
];

/** A squat spearman, behind a square shield. */
const warrior: readonly Layer[] = [
  ['stem', 'M32.6 12v24.3'],
  ['flat', 'M32.6 3.5l2.6 6.3-2.6 3.4-2.6-3.4z'],
  ...feather(15.6, 13.4, -12, 0.68, -1),
  ...feather(18.8, 13.4, 10, 0.68),
  ...moved('translate(-2.8)', helmet(16.2)),
  ['flat', 'M26 23.5h7.2q1.6 0 1.6 2t-1.6 2H26z'],
  ['body', 'M9.4 21h15.6q2 0 2 2v13.3H7.4V23q0-2 2-2z'],
  ['trim', 'M15.4 23.2H19V27h4.2v3.6H19v3.8h-3.6v-3.8h-4.2V27h4.2z'],
];

/** All slopes, as he moves: a lozenge on its point, under feathers that spread like wings. */
const padwar: readonly Layer[] = [
  ...feather(17.6, 9.8, -58, 0.95, -1),
  ...feather(22.4, 9.8, 58, 0.95),
  plinth(5.5),
  ['body', 'M20 12L31.5 23.5 20 35 8.5 23.5z'],
  ...helmet(10.4, 0.8),
  ['trim', 'M20 21.6l3-3 2.4 2.4-3 3 3 3-2.4 2.4-3-3-3 3-2.4-2.4 3-3-3-3 2.4-2.4z'],
];

/** The tallest and broadest, in a cloak with a captain's chevrons. */
const dwar: readonly Layer[] = [
  ...feather(17.4, 12.4, -40, 0.9, -1),
  ...feather(22.6, 12.4, 40, 0.9),
  ...feather(19.8, 12.4, -14, 0.88),
  ['body', symmetric('M20 15.5L22.5 15.5L37.5 36.3L20 36.3')],
  ...helmet(14, 0.85),
  ['trim', 'M20 21l6 4.2v3.4l-6-4.2-6 4.2v-3.4zM20 27l8.5 5v3.4l-8.5-5-8.5 5V32z'],
];

const odwar: readonly Layer[] = [
  ['stem', 'M20 10v5'],
  ...propeller(10.4, 0.66, -6),
  ...helmet(17.6, 0.75),
  plinth(7),
  ['body', ellipse(20, 27.6, 11, 8)],
  ['trim', circle(20, 27.6, 4.4)],
  ['flat', circle(20, 27.6, 1.2)],
];

/** The one-man airship of Mars, end on: a propeller above a winged hull. */
const flier: readonly Layer[] = [
  ['body', symmetric('M20 16L21.6 16L22.4 29L20 29')],
  ['flat', symmetric('M20 27.5C26 27.5 32 27.4 36.5 25C35.5 29.5 31 32.2 25 33Q23 36.3 20 36.8')],
  ['fine', 'M8.5 29Q14 30.6 20 30.6T31.5 29'],
  ...propeller(16.2, 1, -6),
];

/** A rider on a beast with four legs to a side, a broad tail and a gaping mouth. */
const thoat: readonly Layer[] = [
  ...feather(21.2, 10.4, 4, 0.62),
  ...feather(23, 11, 52, 0.66),
  ['deep', 'M14.5 27L17.6 31.5 16.2 36H19L20.8 31 19.5 27zM21.5 27L23.6 31.5 22.2 36H25L26.6 31 26 27z'],
  [
    'body',
    'M12 12.4L12.6 9 9.6 11.4C6.6 11.8 4 14.4 2.8 17L7.6 17.2 4 20.2C6 21.2 8.4 20.4 10 19.6C9 22.6 9.2 25 10.4 27.2' +
      'L9.6 31.6 8.8 36H12L12.6 32 15 29Q20 30.2 25.6 28.6L28.6 32 28.2 36H31.4L31.8 31 30.8 25.4Q33 29 37.4 28.6' +
      'C37.6 23.5 34.6 20.6 29.6 21.2C26 19.8 21.5 21.6 17.6 20.6C16.4 17 15.4 13.8 12 12.4z',
  ],
  ['line', 'M9.2 14.4v.1'],
  ['trim', 'M19.6 15.4H24.6L25 22 22.2 24.2 22.8 28.4H18.8L19 23.2 20.2 21.6 20 18.8 15.8 19.8 15.2 18z'],
  ['body', circle(22, 12.6, 2.9)],
];

const JEWELS = [
  [9, 7.4],
  [14.3, 5.2],
  [20, 4],
  [25.7, 5.2],
  [31, 7.4],
] as const;

const chief: readonly Layer[] = [
  ['body', symmetric('M20 21L26 21.5C31 22.5 32.5 27 32.5 33.5L20 33.5')],
  plinth(14),
  ['line', 'M12 25.5L14 33M28 25.5L26 33'],
  ['trim', symmetric('M20 23L27 21.8C27 27 23.5 30.5 20 32')],
  ['body', symmetric('M20 15L26 15L26 21Q25 25.5 20 28')],
  ['line', 'M16.3 19.6l2.2 .5M23.7 19.6l-2.2 .5M20 22.5v2.3'],
  ['trim', symmetric('M20 4.5L22.6 10.5L25.7 5.7L26.7 11L31 7.9L28.3 17L20 17')],
  ['jewel', JEWELS.map(([x, y]) => circle(x, y, 1.7)).join('')],
  ['jewel', [13.8, 16.9, 20, 23.1, 26.2].map((x) => circle(x, 14.2, 1.15)).join('')],
];

const princess: readonly Layer[] = [
  ['deep', symmetric('M20 9.5C26 9.5 26.5 14 26.5 17C26.5 20 28.5 21 29 23.5Q26 26 20 24')],
  ['body', symmetric('M20 20L22 20L24.2 22.8L22.3 27C26 29 28.3 31 29 33.5L20 33.5')],
  plinth(11),
  ['body', symmetric('M20 12L24.2 12L24.2 16.5Q23.5 20.5 20 21.5')],
  ['fine', 'M17.2 16.3q.8 .7 1.6 0M21.2 16.3q.8 .7 1.6 0M18.3 29L16.3 33M21.7 29L23.7 33'],
  ['trim', 'M17.5 25.8h5v1.8h-5z'],
  ['trim', symmetric('M20 2.5C21.5 6 24 8 27.5 8.3L25.8 14Q23 12.8 20 12.8')],
  ['jewel', 'M20 5.8l2.5 3-2.5 3-2.5-3z'],
];

/** The figures are drawn to the top of the box, and then scaled down to leave a margin. */
const figure = (layers: readonly Layer[]): Drawing => ({ layers: moved('matrix(.95 0 0 .95 1 1.7)', layers) });

export const FEATHERED = {
  panthan: figure(panthan),
  warrior: figure(warrior),
  padwar: figure(padwar),
  thoat: figure(thoat),
  dwar: figure(dwar),
  odwar: figure(odwar),
  flier: figure(flier),
  chief: figure(chief),
  princess: figure(princess),
} satisfies Record<string, Drawing>;
