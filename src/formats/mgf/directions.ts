import type { Vector } from '../../rules/board/board.ts';
import type { Pair } from '../../rules/definition.ts';
import { asWords, type Bearings, distinctVectors, FIXED, OWN, shapeName, vectorName, type Words } from '../vectors.ts';
import type { Path } from './steps.ts';

const turned = ([right, forward]: Vector): Vector => [-right, -forward];
const keyOf = (vectors: readonly Vector[]): string => distinctVectors(vectors).map(String).sort().join(' ');

/** The shortest names for some vectors that are all reflections of one another. */
function family(vectors: readonly Vector[], long: number, short: number, bearings: Bearings): string[] {
  const size = short === 0 || short === long ? 4 : 8;
  if (vectors.length === size) return [shapeName(long, short)];
  let rest = vectors;
  const names: string[] = [];
  const gather = (group: string, belongs: (vector: Vector) => boolean): void => {
    if (bearings !== OWN || long > 1 || rest.filter(belongs).length < 2) return;
    names.push(group);
    rest = rest.filter((vector) => !belongs(vector));
  };
  gather('forward diagonal', ([, forward]) => forward > 0);
  gather('backward diagonal', ([, forward]) => forward < 0);
  gather('sideways', ([, forward]) => forward === 0);
  return [...rest.map((vector) => vectorName(vector, bearings)), ...names];
}

function describe(vectors: readonly Vector[], bearings: Bearings): string[] {
  const shapeOf = (vector: Vector): number[] => vector.map(Math.abs).sort((a, b) => b - a);
  const shapes = new Map(vectors.map((vector) => [String(shapeOf(vector)), shapeOf(vector)]));
  const names = [...shapes].flatMap(([key, [long = 0, short = 0]]) =>
    family(
      distinctVectors(vectors).filter((vector) => String(shapeOf(vector)) === key),
      long,
      short,
      bearings,
    ),
  );
  const adjacent = ['orthogonal', 'diagonal'];
  return adjacent.every((name) => names.includes(name))
    ? ['any', ...names.filter((name) => !adjacent.includes(name))]
    : names;
}

/** Words that mean these paths for both sides, if the second side's are the first's, or those turned round. */
function common(paths: readonly Path[]): string[] | undefined {
  const [first, second] = [paths.map(({ vectors }) => vectors[0]), paths.map(({ vectors }) => vectors[1])];
  if (keyOf(first) === keyOf(second.map(turned))) return describe(first, OWN);
  return keyOf(first) === keyOf(second) ? describe(first, FIXED) : undefined;
}

/** Puts paths into words, and names those that mean something else to each side. */
export class Directions {
  /** The game file's `directions`: by name, what it means to each side. */
  readonly named = new Map<string, Pair<string>>();
  readonly #names = new Map<string, string>();

  describe(paths: readonly Path[]): Words {
    const odd = paths.filter((path) => !common([path]));
    const isOpposite = ({ vectors }: Path): boolean => String(vectors[0]) === String(turned(vectors[1]));
    const groups = [paths.filter(isOpposite), paths.filter((path) => !isOpposite(path) && !odd.includes(path))];
    return asWords(
      common(paths) ?? [...groups.flatMap((group) => common(group) ?? []), ...odd.map((path) => this.#name(path))],
    );
  }

  #name({ labels, vectors }: Path): string {
    const known = this.#names.get(String(vectors));
    if (known !== undefined) return known;
    // A label of more than two letters could be one of the language's own words.
    const own = labels.length <= 8 && labels.every((label) => /^(?!on|by)[a-z]{1,2}$/.test(label));
    const name = own ? labels.join('-') : `way-${this.named.size + 1}`;
    this.#names.set(String(vectors), name);
    this.named.set(name, [vectorName(vectors[0], FIXED), vectorName(vectors[1], FIXED)]);
    return name;
  }
}
