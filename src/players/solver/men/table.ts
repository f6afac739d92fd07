import { bitCount } from '../../../rules/bitset.ts';
import type { Side } from '../../../rules/board/board.ts';
import type { Code } from '../../../rules/compile/forms.ts';
import type { Core } from '../../../rules/core/core.ts';
import type { Archive } from '../archive.ts';
import type { Totals } from '../report.ts';
import { type Symmetry, symmetriesOf } from '../symmetry.ts';
import type { Value } from '../value.ts';
import { binomial } from './bits.ts';
import { Numbering } from './numbering.ts';
import type { Mask } from './routes.ts';
import { MenRules } from './rules.ts';

/** The positions in which one side is to move, and the two have certain counts of men. */
export interface Slice {
  readonly name: string;
  readonly side: Side;
  readonly moving: number;
  readonly waiting: number;
  /** The columns in a row. */
  readonly width: number;
}

export interface Solved {
  readonly values: Int16Array;
  readonly totals: Totals;
}

interface Head {
  readonly symmetries: readonly Symmetry[];
  readonly totals: Totals;
}

/** The men of the side to move, and of the other. */
export const menIn = ({ state, occupied, turn }: Core): [Mask, Mask] => [
  state[occupied + turn]!,
  state[occupied + 1 - turn]!,
];

/** The values of a game of men. Each slice is a part of the archive, and is read when it is first wanted. */
export class MenTable {
  readonly rules: MenRules;
  readonly numbering: Numbering;
  readonly symmetries: readonly Symmetry[];
  readonly #archive: Archive;
  readonly #prefix: string;
  readonly #solved = new Map<string, Solved>();

  static of(core: Core, codes: readonly Code[], archive: Archive): MenTable | undefined {
    const rules = MenRules.of(core, codes);
    return rules && new MenTable(rules, symmetriesOf(core.tables, codes), archive, `men-${codes.join('-')}`);
  }

  private constructor(rules: MenRules, symmetries: readonly Symmetry[], archive: Archive, prefix: string) {
    this.rules = rules;
    this.symmetries = symmetries;
    this.numbering = new Numbering(rules.cells, symmetries);
    this.#archive = archive;
    this.#prefix = prefix;
  }

  slice(turn: Side, moving: number, waiting: number): Slice {
    const side = this.numbering.folds ? 0 : turn;
    const name = `${this.#prefix}-side${side}-${moving}v${waiting}`;
    return { name, side, moving, waiting, width: binomial(this.rules.cells - waiting, moving) };
  }

  /** How many positions a slice numbers. */
  sizeOf({ moving, waiting, width }: Slice): number {
    this.numbering.patterns(moving);
    return this.numbering.patterns(waiting).length * width;
  }

  find(slice: Slice): Solved | undefined {
    const known = this.#solved.get(slice.name);
    const part = known ? undefined : this.#archive.read<Head>(slice.name);
    if (!part || JSON.stringify(part.head.symmetries) !== JSON.stringify(this.symmetries)) return known;
    const solved = { values: new Int16Array(part.blocks[0]!), totals: part.head.totals };
    if (solved.values.length === this.sizeOf(slice)) this.#solved.set(slice.name, solved);
    return this.#solved.get(slice.name);
  }

  keep({ name }: Slice, solved: Solved): void {
    this.#archive.write(name, { symmetries: this.symmetries, totals: solved.totals } satisfies Head, [solved.values]);
    this.#solved.set(name, solved);
  }

  valueIn(core: Core): Value | undefined {
    const [moving, waiting] = menIn(core);
    const slice = this.slice(core.turn, bitCount(moving), bitCount(waiting));
    return this.find(slice)?.values[this.numbering.numberOf(core.turn, moving, waiting, slice.width)];
  }
}
