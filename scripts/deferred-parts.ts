// The parts of the rules engine that few games need, which a page fetches only with such a game.

export interface DeferredPart {
  /** The module that calls on the part. It may use what it imports from it only inside functions. */
  readonly caller: string;
  /** Paths are from `src/`. */
  readonly modules: readonly string[];
  /** Whether a key of a game file, at any depth, may bring the part into use. A needless yes costs only bytes. */
  isCalledFor(key: string, parent: string): boolean;
}

const shapes = (files: string[], keys: string[]): DeferredPart => ({
  caller: 'formats/game-file/board.ts',
  modules: files.map((file) => `rules/board/${file}.ts`),
  isCalledFor: (key, parent) => parent === 'board' && keys.includes(key),
});

export const DEFERRED_PARTS: Readonly<Record<string, DeferredPart>> = {
  hexagons: shapes(['hexagon', 'rhombus'], ['hexagon', 'rhombus', 'triangle']),
  rings: shapes(['rings', 'sectors'], ['rings']),
  points: shapes(['lines'], ['points']),
  arcs: shapes(['arcs'], ['arcs']),
  betza: { caller: 'formats/game-file/moves.ts', modules: ['formats/betza.ts'], isCalledFor: (key) => key === 'betza' },
};

function callsFor(part: DeferredPart, value: unknown, parent: string): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(([key, inner]) => part.isCalledFor(key, parent) || callsFor(part, inner, key));
}

/** The names of the parts that a game file may need, under any of its options. */
export const partsFor = (file: unknown): string[] =>
  Object.entries(DEFERRED_PARTS).flatMap(([name, part]) => (callsFor(part, file, '') ? name : []));
