import { bySide, type Definition, type MoveRule, type Pair } from '../definition.ts';
import { type AttackTable, attackTables } from './attacks.ts';
import { type CastlingMove, castlingMoves, castlingTable } from './castling.ts';
import { Forms } from './forms.ts';
import { isPlain, type PlainTries, plainTries } from './plain.ts';
import { type ByOccasion, byOccasion } from './repertoire.ts';
import { type RichTrie, richTries } from './rich.ts';
import { allows, isSearched, Router } from './routes.ts';
import { type Trail, trailsOf } from './trails.ts';

/**
 * Every route of a game, followed from every cell. Making it is nearly all the work of compiling. It is plain data
 * that points to nothing in the definition, so another process can make it.
 */
export interface Atlas {
  /** For each of `listedRules`, whether it is plain. */
  readonly plainness: readonly boolean[];
  readonly plain: PlainTries;
  /** By code. */
  readonly rich: readonly ByOccasion<RichTrie | undefined>[];
  readonly castlingMoves: Pair<readonly Omit<CastlingMove, 'rule'>[]>;
  readonly castlingTable: Int32Array;
  readonly trails: Pair<readonly (readonly Trail[])[]>;
  /** By code. */
  readonly attacks: readonly (AttackTable | undefined)[];
}

/** The moves of both sides' pieces, escapes aside. */
export const listedRules = ({ pieces }: Definition): MoveRule[] => pieces.flat().flatMap(({ moves }) => moves);

export function atlasOf(definition: Definition): Atlas {
  const router = new Router();
  const cells = definition.board.cells.length;
  const forms = new Forms(definition);
  const rules = listedRules(definition);
  const plainness = rules.map((rule) => isPlain(router, rule, cells));
  const plainRules = new Set(rules.filter((_, index) => plainness[index]));
  const plain = plainTries(router, forms, cells, ({ piece, status }) =>
    piece.moves.filter((rule) => plainRules.has(rule) && allows(rule, status)),
  );

  const triesOf = richTries(router, cells);
  const rich: ByOccasion<RichTrie | undefined>[] = [];
  const unsearched = (some: readonly MoveRule[]): MoveRule[] => some.filter((rule) => !isSearched(rule));
  for (const form of forms.all)
    rich[form.code] = byOccasion(form, plainRules, (some) => triesOf(unsearched(some), form.side));

  const castlings = bySide((side) => castlingMoves(router, definition, side));
  return {
    plainness,
    plain,
    rich,
    castlingMoves: bySide((side) => castlings[side].map(({ rule, ...castling }) => castling)),
    castlingTable: castlingTable(forms, cells, castlings),
    trails: bySide((side) => trailsOf(router, forms, cells, side)),
    attacks: attackTables(router, definition, forms),
  };
}
