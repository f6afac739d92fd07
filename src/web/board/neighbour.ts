import type { Scene, SceneCell } from '../../draw/scene.ts';

const ARROWS: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * How much worse a step off the arrow's line is than a step along it. On a board of dark squares alone, these keep
 * left and right in their row and let up and down zigzag, so that no row is skipped.
 */
const DRIFT = { inRow: 1.2, inColumn: 0.9 } as const;

/** The cell that an arrow key leads to, judged by the page alone so that it serves every shape of board. */
export function neighbour(cells: Iterable<SceneCell>, from: SceneCell, key: string): SceneCell | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  let [best, least] = [from, Infinity];
  for (const cell of cells) {
    const [across, down] = [cell.x - from.x, cell.y - from.y];
    const along = across * arrow[0] + down * arrow[1];
    const aside = Math.abs(across * arrow[1] - down * arrow[0]);
    const cost = along + (arrow[0] === 0 ? DRIFT.inColumn : DRIFT.inRow) * aside;
    if (along > 1 && aside < 2 * along && cost < least) [best, least] = [cell, cost];
  }
  return best;
}

/** Where the focus first comes: the tuning's file of the nearest rank, or else the middle of the nearest edge. */
export function firstFocus({ cells, width, height, tuning }: Scene): string | undefined {
  const all = [...cells.values()];
  const edge = Math.max(...all.map(({ y }) => y));
  const rank = all.filter(({ y }) => y === edge);
  const hasFiles = rank.length === new Set(all.map(({ x }) => x)).size;
  const onFile = hasFiles ? rank[tuning.keyboard.startFile - 1] : undefined;
  const away = ({ x, y }: SceneCell): number => Math.hypot(x - width / 2, y - height);
  return (onFile ?? all.sort((one, other) => away(one) - away(other))[0])?.name;
}
