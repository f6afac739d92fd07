import type { Core } from '../../rules/core/core.ts';
import { generate } from '../../rules/core/generate.ts';
import { TargetedGenerator } from '../../rules/core/targeted-generator.ts';
import { PAIR, toOf, typeOf } from '../../rules/move.ts';
import { type MoveAction, moveActionOf } from '../../rules/play/actions.ts';
import type { Dialect } from '../dialect.ts';
import { MoveList } from './list.ts';
import { meaningOf } from './parse.ts';
import { type MovePattern, matching } from './pattern.ts';
import { isLoneMove } from './read.ts';

/** What some text says in any position: the name of a pair move, or a pattern with the pieces that it lets move. */
type Spelling = string | { readonly pattern: MovePattern; readonly movers: TargetedGenerator | undefined };

const MAX_SPELLINGS = 20_000;
/** A longer slice of a file would keep the whole of its text alive. */
const LONGEST_SPELLING = 12;

function pairMoves(core: Core, name: string): MoveAction[] {
  generate(core);
  const actions: MoveAction[] = [];
  for (let at = core.first; at < core.end; at++) {
    const move = core.moves[at] as number;
    if (typeOf(move) === PAIR) actions.push(moveActionOf(core, move));
  }
  return actions.filter(({ partner }) => partner?.name === name);
}

/** Legal moves, among them all that could fit a pattern. */
function arrivals(core: Core, { to, origins }: MovePattern, movers: TargetedGenerator | undefined): MoveAction[] {
  const mayBePair = origins?.length === 1;
  if (!movers || mayBePair || origins === 'hand' || !movers.generate(to)) generate(core);
  const actions: MoveAction[] = [];
  for (let at = core.first; at < core.end; at++) {
    const move = core.moves[at] as number;
    const type = typeOf(move);
    if (type < PAIR ? toOf(move) === to : type !== PAIR || mayBePair) actions.push(moveActionOf(core, move));
  }
  return actions;
}

/**
 * Reads the usual case, of text that fits exactly one move. Each spelling is parsed once, and only the moves that land
 * where it says are spelt out. Anything else is left to `readAction`, which can say what is wrong.
 */
export class QuickReader {
  /** It has no moves, and serves only for the names of pieces and cells. */
  readonly #names: MoveList;
  readonly #spellings = new Map<string, Spelling | null>();
  readonly #movers = new Map<string, TargetedGenerator>();

  constructor(core: Core, dialect: Dialect) {
    this.#names = new MoveList(core, dialect, []);
  }

  /** The core must hold the position. */
  read(core: Core, text: string): MoveAction | undefined {
    const known = this.#spellings.get(text);
    const spelling = known === undefined ? this.#learn(text) : known;
    if (!spelling) return undefined;
    const found =
      typeof spelling === 'string'
        ? pairMoves(core, spelling)
        : matching(this.#names, spelling.pattern, arrivals(core, spelling.pattern, spelling.movers));
    return found.length === 1 ? found[0] : undefined;
  }

  #learn(text: string): Spelling | null {
    if (text.length > LONGEST_SPELLING) return null;
    const meaning = isLoneMove(this.#names, text) ? meaningOf(this.#names, text) : undefined;
    const spelling = typeof meaning === 'object' ? this.#compile(meaning) : (meaning ?? null);
    if (this.#spellings.size === MAX_SPELLINGS) this.#spellings.clear();
    this.#spellings.set(text, spelling);
    return spelling;
  }

  /** Every pattern is given one shape, which V8 reads quickest. */
  #compile({ movers, origins, stops, to, quiet = false, promotion }: MovePattern): Spelling {
    return { pattern: { movers, origins, stops, to, quiet, promotion }, movers: this.#moversOf(movers) };
  }

  #moversOf(names: readonly string[] | undefined): TargetedGenerator | undefined {
    if (!names) return undefined;
    const { core } = this.#names;
    const { kinds, definition } = core.tables;
    const isNamed = (kind: number): boolean => names.includes(definition.pieces[0][kind]?.name ?? '');
    const key = names.join('\n');
    const movers = this.#movers.get(key) ?? new TargetedGenerator(core, Array.from(kinds, isNamed));
    this.#movers.set(key, movers);
    return movers;
  }
}
