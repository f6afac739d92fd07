import { LIMITS } from '../../rules/limits.ts';
import { asWords, type Words } from '../vectors.ts';
import type { Directions } from './directions.ts';
import type { StepsPrefix } from './prefixes.ts';
import type { PieceStatuses } from './status.ts';
import type { LegOutcome, MgfLeg, Path } from './steps.ts';

/** A move, or a leg of one, with the keys that a game file gives it. */
export type MoveEntry = Record<string, unknown>;

type Test = Pick<LegOutcome, 'holds' | 'threat'>;

const HOLDS = ['empty', 'enemy', 'friend'] as const;
const THREATS = [undefined, 'unattacked', 'attacked', 'defended', 'undefended'] as const;

/** The fewest words for some tests. */
function testWords(tests: readonly Test[]): Words {
  const has = (holds: Test['holds'], threat: Test['threat']): boolean =>
    tests.some((test) => test.holds === holds && test.threat === threat);
  return asWords(
    THREATS.flatMap((threat) => {
      const held = HOLDS.filter((holds) => has(holds, threat) && !(threat && has(holds, undefined)));
      const names = held.length === 3 ? ['any'] : String(held) === 'enemy,friend' ? ['piece'] : held;
      return names.map((name) => (threat ? `${threat} ${name}` : name));
    }),
  );
}

/** What a leg asks of the cells that it passes. */
function passing({ outcomes }: MgfLeg): { over?: Words; capturing?: Words } {
  const over = testWords(outcomes.filter(({ action }) => action === 'pass'));
  const capturing = testWords(outcomes.filter(({ action }) => action === 'take'));
  if (capturing.length === 0) return over === 'empty' ? {} : { over };
  return over.length === 0 ? { capturing } : { over, capturing };
}

const capturesOnTheWay = ({ legs, repeats }: StepsPrefix): boolean =>
  (repeats ? legs : legs.slice(0, -1)).some(({ outcomes }) => outcomes.some(({ action }) => action === 'take'));

/** Whether every leg is the same single path, and passes cells in the same way. */
function isStraight({ legs, repeats }: StepsPrefix): boolean {
  const ways = new Set(legs.flatMap(({ paths }) => paths.map(({ vectors }) => String(vectors))));
  const passes = new Set((repeats ? legs : legs.slice(0, -1)).map((leg) => JSON.stringify(passing(leg))));
  return ways.size === 1 && passes.size === 1;
}

/** A move with its first directions not yet in words, so that it can be merged with its neighbour. */
interface UnmergedMove {
  readonly key: 'step' | 'slide' | 'jump' | undefined;
  readonly paths: readonly Path[];
  readonly rest: MoveEntry;
}

function unmergedMove(route: StepsPrefix, ending: MoveEntry, directions: Directions): UnmergedMove {
  const { legs, repeats } = route;
  const [first] = legs;
  if (first && (legs.length === 1 || isStraight(route))) {
    const { paths } = first;
    const passes = legs.length > 1 || repeats ? passing(first) : {};
    const steps = legs.length === 1 ? {} : { steps: repeats ? `${legs.length} or more` : legs.length };
    const isJump = legs.length === 2 && !repeats && passes.capturing && !passes.over && ending.to === 'empty';
    if (isJump) return { key: 'jump', paths, rest: { ...passes, ...ending, to: undefined } };
    return { key: repeats ? 'slide' : 'step', paths, rest: { ...steps, ...passes, ...ending } };
  }
  const written = legs.map((leg, index): MoveEntry => {
    const go = directions.describe(leg.paths);
    if (index < legs.length - 1) return { go, ...passing(leg) };
    return repeats ? { go, steps: '1 or more', ...passing(leg) } : { go };
  });
  return { key: undefined, paths: [], rest: { route: written, ...ending } };
}

const isAdjacent = ({ vectors }: Path): boolean => vectors.flat().every((part) => Math.abs(part) <= 1);

/** A step and a leap read better apart. */
const canMerge = (a: UnmergedMove, b: UnmergedMove): boolean =>
  a.key !== undefined &&
  a.key === b.key &&
  a.paths.every(isAdjacent) === b.paths.every(isAdjacent) &&
  a.paths.length + b.paths.length <= LIMITS.directions &&
  JSON.stringify(a.rest) === JSON.stringify(b.rest);

/** A piece's routes as the moves of a game file, in the same order. */
export function movesOf(
  routes: readonly StepsPrefix[],
  royal: boolean,
  statuses: PieceStatuses,
  directions: Directions,
): MoveEntry[] {
  const unmerged: UnmergedMove[] = [];
  for (const route of routes) {
    // Royalty looks at the board after the move, which differs from what `!` looks at when pieces fall on the way.
    const implied = royal && !capturesOnTheWay(route);
    const to = testWords(route.landings.map(({ holds, threat }) => ({ holds, threat: implied ? undefined : threat })));
    const next = unmergedMove(
      route,
      { ...(String(to) !== 'empty,enemy' && { to }), ...statuses.keysOf(route.line) },
      directions,
    );
    const last = unmerged.at(-1);
    if (last && canMerge(last, next)) unmerged.splice(-1, 1, { ...last, paths: [...last.paths, ...next.paths] });
    else unmerged.push(next);
  }
  return unmerged.map(({ key, paths, rest }) =>
    key ? { [key === 'step' && !paths.every(isAdjacent) ? 'leap' : key]: directions.describe(paths), ...rest } : rest,
  );
}
