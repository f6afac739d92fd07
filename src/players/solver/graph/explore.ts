import type { Core } from '../../../rules/core/core.ts';
import { NO_HISTORY } from '../../../rules/core/hooks.ts';
import { GameState } from '../../../rules/play/game-state.ts';
import { normalise } from '../../../rules/play/make.ts';
import type { Archive } from '../archive.ts';
import { List } from '../list.ts';
import type { SolveTask } from '../report.ts';
import { finished } from '../value.ts';
import { KeySet } from './key-set.ts';
import type { Keys } from './keys.ts';

/** The actions of a run of positions. Each is stored as it is finished, so that an interrupted search can go on. */
export interface Chunk {
  /** For each position, its count of actions, or where the game is over, `OVER` plus its value. */
  readonly counts: Int32Array;
  /** For each action, twice the number of the position that it leads to, plus 1 if the same side acts again. */
  readonly actions: Int32Array;
}

export const OVER = -2;

export interface Graph {
  readonly positions: KeySet;
  readonly chunks: readonly Chunk[];
}

export interface Bounds {
  readonly positions: number;
  readonly actions: number;
}

const ACTIONS_PER_CHUNK = 1 << 18;
const POSITIONS_PER_YIELD = 1024;

const chunkName = (table: string, chunk: number | ''): string => `${table}-leg${chunk}`;

export function removeChunks(archive: Archive, table: string): void {
  for (const part of archive.names()) if (part.startsWith(chunkName(table, ''))) archive.remove(part);
}

/** Plays out the core's position, and adds those that it leads to. Returns its entry in `Chunk.counts`. */
function expand(game: GameState, keys: Keys, positions: KeySet, actions: List): number {
  const side = game.turn;
  const result = game.result(NO_HISTORY);
  if (result) return OVER + finished(result.winner, side);
  const count = game.generate();
  for (let index = 0; index < count; index++) {
    game.make(game.actionAt(index));
    normalise(game.core);
    if (!keys.write()) throw new Error('Play has reached a position that the table has no key for.');
    actions.push(2 * positions.add(keys.key) + Number(game.turn === side));
    game.unmake();
  }
  return count;
}

/** Finds every position that play can reach from the one with a key. It gives up once they pass the bounds. */
export function* explore(
  core: Core,
  keys: Keys,
  first: Int32Array,
  { archive, name }: { archive: Archive; name: string },
  bounds: Bounds,
): SolveTask<Graph | undefined> {
  const game = new GameState(core);
  const positions = new KeySet(keys.width);
  const chunks: Chunk[] = [];
  let [done, played] = [0, 0];
  positions.add(first);

  function* nextChunk(): SolveTask<Chunk | undefined> {
    const known = positions.size;
    const [counts, actions] = [new List(), new List()];
    for (let at = done; at < positions.size && actions.length < ACTIONS_PER_CHUNK; at++) {
      if (positions.size > bounds.positions || played + actions.length > bounds.actions) return undefined;
      if (at > 0 && at % POSITIONS_PER_YIELD === 0) yield { stage: 'exploring', done: at, total: positions.size };
      keys.read(positions.keys, at * keys.width);
      counts.push(expand(game, keys, positions, actions));
    }
    const chunk = { counts: counts.view().slice(), actions: actions.view().slice() };
    if (actions.length >= ACTIONS_PER_CHUNK)
      archive.write(chunkName(name, chunks.length), null, [chunk.counts, chunk.actions, positions.from(known)]);
    return chunk;
  }

  function storedChunk(): Chunk | undefined {
    const blocks = archive.read(chunkName(name, chunks.length))?.blocks ?? [];
    const [counts, actions, found] = blocks.map((block) => new Int32Array(block));
    if (found) positions.append(found);
    return counts && actions && { counts, actions };
  }

  while (done < positions.size) {
    const chunk = storedChunk() ?? (yield* nextChunk());
    if (!chunk) return undefined;
    chunks.push(chunk);
    done += chunk.counts.length;
    played += chunk.actions.length;
  }
  return { positions, chunks };
}
