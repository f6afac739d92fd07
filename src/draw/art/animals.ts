/** Animals, most of them as a head in the side's colour. Each has an outline of its own, since a phone loses the detail. */
import { circle, ellipse } from '../markup.ts';
import { type Drawing, type Layer, symmetric } from './drawing.ts';

const animal = (...layers: Layer[]): Drawing => ({ form: 'counter', layers });

const MIRROR = 'matrix(-1 0 0 1 40 0)';

/** A layer on the right, and its reflection on the left. */
const both = (paint: Layer[0], data: string): Layer[] => [
  [paint, data],
  [paint, data, MIRROR],
];

const eyes = (apart: number, y: number, radius = 1.5): Layer[] => both('mark', circle(20 + apart, y, radius));

/** A cat's nose, with the lip below it. */
const muzzle = (y: number): Layer[] => [
  ['mark', `M17.2 ${y}h5.6L20 ${y + 3.2}z`],
  ['fine', `M20 ${y + 3}q0 3 -3.8 2.4M20 ${y + 3}q0 3 3.8 2.4`],
];

const spots = (...centres: [x: number, y: number][]): string => centres.map(([x, y]) => circle(x, y, 1.15)).join('');

export const ANIMALS = {
  rat: animal(
    ['stem', 'M32 26c7 3 4 9-4 8s-11-2-15 0'],
    ['body', 'M3.5 25Q8 18 14 17.5C20 11 33 13 33 24Q33 29 27 29H14Q8 28.5 3.5 25z'],
    ['deep', circle(15.5, 15, 4.3)],
    ['mark', circle(10.5, 22.6, 1.2) + circle(4.8, 24.8, 1)],
    ['fine', 'M28 21q-6 0-5 7'],
  ),
  cat: animal(
    ['body', symmetric('M20 13Q23 13 24.5 13.8L31 7L31.5 18.5C35 28 27 32.5 20 32.5')],
    ...both('mark', ellipse(25, 20.5, 1.3, 2.3)),
    ...muzzle(24),
    ...both('stem', 'M32.5 24.5l4.5-1M31.5 27.5l5 1.5'),
    ...both('fine', 'M27 14l2.3-2.6.2 4.4M26 25.8l5-1M26 27l4 .4'),
  ),
  dog: animal(
    ['body', symmetric('M20 7Q29 7 29.5 16L28 25Q28 32.5 20 32.5')],
    ...both('deep', 'M26 8Q34 7.5 36.5 20Q36.5 26 32.5 25.5Q28.5 22 28.5 15z'),
    ['jewel', 'M17.5 30h5v3.5a2.5 2.5 0 0 1-5 0z'],
    ...eyes(4.2, 17),
    ['mark', ellipse(20, 23.8, 3.2, 2.3)],
    ['fine', 'M20 26q0 4-5 3M20 26q0 4 5 3'],
  ),
  wolf: animal(
    ['body', symmetric('M20 10L23.5 10.5L30 2.5L32 15L35.5 21L32 21.5L34 27L29.5 26.5L29 31L24.5 30.5L23 36.5L20 37')],
    ...both('mark', 'M22.5 20.3L28.5 16.5Q28 21.3 22.5 20.3zM26.3 11.5L29 8L29.8 13.5z'),
    ...both('fine', 'M22 21.5L24.5 30.5'),
    ['mark', ellipse(20, 32.5, 2.5, 2)],
  ),
  leopard: animal(
    ...both('deep', circle(29.5, 10, 4)),
    ['body', symmetric('M20 8.5C29 8.5 33 14 32.5 21Q32 28 26 31Q24 35 20 35')],
    ...both(
      'mark',
      `M22.5 20.5q1.5-4 5.5-2.5-1.5 4-5.5 2.5z${spots([22.6, 14.8], [24.4, 11.6], [27.4, 14.3], [30.2, 21], [26.6, 23.6], [29.4, 25], [26.6, 27.4])}`,
    ),
    ['mark', spots([20, 11.8])],
    ...muzzle(25.5),
  ),
  tiger: animal(
    ...both('deep', circle(30.5, 8.5, 4.6)),
    ['body', symmetric('M20 6Q31 6 33.5 16L37.5 23L34.5 24L35 29L30.5 29.5Q27 36.5 20 36.5')],
    ...both(
      'mark',
      'M33.3 16.5L27.5 21.5L34.8 20.3zM34.2 24L26.5 25.5L33.5 27.5zM20 8.3L27.5 10L20 10.7zM20 12.5L26 13.7L20 14.7z',
    ),
    ...eyes(5.3, 18.3, 1.7),
    ...muzzle(25),
  ),
  lion: animal(
    [
      'deep',
      symmetric('M20 2L24 5L29 3.8L30.5 8.5L35.5 10L34.5 15L38 19.5L34.5 23.5L35.5 29L30.5 30.5L29 35.5L24 35L20 38'),
    ],
    ...both('body', circle(27.3, 11.8, 2.8)),
    ['body', symmetric('M20 10.5Q28.5 10.5 28.5 19Q28.5 24 25.5 27Q25 32 20 32')],
    ...eyes(4, 18, 1.3),
    ...muzzle(22.8),
  ),
  'elephant-head': animal(
    ...both('deep', 'M25 9C33 2 39 8 37.5 17Q36 27 30 27L25 21z'),
    ...both('trim', 'M23.5 24Q25 31 30.5 32.5Q27 28.5 27 22z'),
    ['body', symmetric('M20 6.5C29 6.5 30 17 26.5 22.5L23.5 25.5L22.8 36.5L20 37')],
    ...eyes(4.3, 16.5, 1.3),
    ['fine', 'M18 25h4M18 28.5h4M18.3 32h3.4'],
  ),
  goat: animal(
    ...both('trim', 'M21.5 12Q22 1.5 32.5 3.5Q26 5.5 25.5 13z'),
    ...both('body', 'M25 14Q32 12 36 18.5Q29 21 25 17.5z'),
    ['deep', symmetric('M20 30L23 30L20 38')],
    ['body', symmetric('M20 10.5Q27 10.5 26.8 18L24 29.5Q23.5 32 20 32')],
    ...eyes(3.8, 18.5, 1.3),
    ['line', 'M18 26.5l2 2 2-2M20 28.5v2'],
  ),
  fox: animal(
    ['body', symmetric('M20 13L23.5 13L33.5 4.5L33 17.5L37 23Q27 26 22.5 34.5L20 35.5')],
    ...both('mark', `M27.5 13.3L31.3 9.8L31 16z${ellipse(25, 21.5, 1.5, 1.5)}`),
    ...both('fine', 'M33 22.3Q23 22.5 21.8 30.5'),
    ['mark', circle(20, 33, 1.9)],
  ),
  goose: animal(
    ['trim', 'M18 31v4l-4 1.5h7V31z'],
    ['trim', 'M10 6.5L3.5 10L10.5 11z'],
    [
      'body',
      'M9 8C9 2.5 17 2.5 17 9L16 18.5Q25 16 30 19L36.5 16.5C36 28 29 32.5 19.5 32.5C9 32.5 7.5 25 10.5 19Q12.5 15 12 11.5Q9 11.5 9 8z',
    ],
    ['mark', circle(12.8, 7.5, 1)],
    ['fine', 'M16.5 23.5Q21 30.5 30.5 22.5M21 23.5h5'],
  ),
} satisfies Record<string, Drawing>;
