import type { ExplainContext } from './context.ts';
import { counted, numeral, pluralOf, truthy } from './english.ts';

function shapeOf(context: ExplainContext): string[] {
  const { board, noun, isTurned } = context;
  const { cells, unused, regions, shape, coordinates } = board;
  const count = (word: string): number => [...regions.keys()].filter((name) => name.startsWith(`${word} `)).length;
  if (shape === 'hexagons')
    return [`The board has ${cells.length} hexagonal cells, in ${counted(count('file'), 'file')} (columns).`];
  if (count('ring') > 0)
    return [
      `The board has ${counted(count('ring'), 'ring')}, joined by ${counted(count('spoke'), 'spoke')}. Pieces stand on the ${cells.length} points where lines meet, including the centre.`,
      `Each ring is a line, and so is each ${count('spoke') % 2 === 0 ? 'pair of opposite spokes, straight through the centre' : 'spoke'}.`,
    ];
  const [grid, facing] = context.grids;
  if (!grid || !facing) return [`The board has ${cells.length} points, joined by lines. Pieces stand on the points.`];

  const missing = grid.files * grid.ranks - cells.length - unused.length;
  const [files, ranks] = coordinates ? ['files (columns)', 'ranks (rows)'] : ['columns', 'rows'];
  const shadeOf = (shade: number | undefined): string => (shade === 0 ? 'dark' : 'light');
  const [near, far] = [grid, facing].map(({ places }) => {
    const corner = cells[places.findIndex(({ file, rank }) => file === 0 && rank === 0)];
    return corner && shadeOf(corner.shade);
  });
  return truthy(
    `The board has ${numeral(grid.files)} ${files} and ${numeral(grid.ranks)} ${ranks}${missing > 0 ? `, with ${counted(missing, noun)} missing` : ''}.`,
    shape === 'points' && 'Pieces stand on the points where lines meet.',
    unused.length > 0 && `Only the ${cells.length} ${shadeOf(cells[0]?.shade)} ${pluralOf(noun)} are used.`,
    shape === 'squares' &&
      !isTurned &&
      near &&
      near === far &&
      `Each player has a ${near} square in the near left corner.`,
  );
}

/** The board. `rules` is the rest of the text, and `hasDiagram` says that a picture with the cells' names goes with it. */
export function boardOf(context: ExplainContext, rules: string, hasDiagram: boolean): string[] {
  const { isTurned, sides, noun, mentioned } = context;
  return truthy(
    ...shapeOf(context),
    rules.includes('forward') &&
      (isTurned
        ? `Forward is along a file: toward the last rank for ${sides[0]}, and the first for ${sides[1]}.`
        : 'Forward is toward your opponent.'),
    hasDiagram && mentioned.cellNames && `The ${pluralOf(noun)} are named as in the diagram.`,
  );
}
