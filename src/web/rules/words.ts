/** The words of the rules page and of a piece's card, apart from the rules themselves. */
export const WORDS = {
  example: (
    title: string,
    cell: string,
    targets: readonly string[],
    captures: readonly (readonly string[])[],
  ): string =>
    [
      `${title} on ${cell}.`,
      ...(targets.length > 0 ? [`It can go to ${targets.join(', ')}.`] : []),
      ...captures.map((route) => `It can capture by way of ${route.slice(1).join(', then ')}.`),
    ].join(' '),
  heading: (game: string): string => `How to play ${game}`,
  broken: 'The rules could not be shown',
  play: (game: string): string => `Play ${game}`,
  vary: 'Make a variant',
  print: 'Print a board',
  contents: 'On this page',
  start: 'The starting position',
  key: 'A dot marks each place that the piece can go to. An arrow shows a capture that is not made like a move.',
  options: 'Options',
  optionsLead: 'Change one, and the rules on this page change with it.',
  usual: 'Back to the usual rules',
  variants: (name: string, count: number): string => `${name}: ${count} ways to move`,
  variantsLead: 'Before the game, each player chooses how each kind of piece moves: try the others here.',
  variant: (name: string, value?: number): string => (value === undefined ? name : `${name}, worth ${value}`),
  random: 'Random',
  range: (min: number, max: number): string => `From ${min} to ${max}`,
  custom: 'Custom',
  absent: (keep: readonly string[], atLeast: number): string =>
    `When starting a game, a side may leave pieces out. It keeps at least ${atLeast}` +
    (keep.length > 0 ? `, its ${keep.join(' and ')} among them.` : '.'),
  badOptions: (why: string): string => `Those options were not used. ${why}`,
  sources: 'Sources',
} as const;
