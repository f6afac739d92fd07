import type { Cell } from '../board/board.ts';
import { type MoveRule, PROMOTED, UNMOVED } from '../definition.ts';
import { type Code, EMPTY, type Form, type Forms } from './forms.ts';

/** One thing that a piece may become where it lands. */
export interface Arrival {
  /** Its form if the move ends there. */
  readonly stops: Code;
  /** Its form if it goes on with a chain, or `EMPTY` if it may not. */
  readonly goesOn: Code;
}

/** For one piece and one of its rules, what the piece may become on each cell. Cells that are alike share a list. */
export function arrivals(forms: Forms, form: Form, rule: MoveRule): (cell: Cell) => readonly Arrival[] {
  const { special } = form.piece;
  const spends = special?.moves.includes(rule) && { [special.spent]: 'true' };
  const moved = forms.with(form.code, { ...rule.sets, [UNMOVED]: 'false', ...spends });
  const chains = rule.again !== undefined;
  const unpromoted: Arrival[] = [{ stops: moved, goesOn: chains ? moved : EMPTY }];
  const { promotion } = form.piece;
  if (!promotion || spends) return () => unpromoted;

  const promoted = promotion.to.map((kind): Arrival => {
    const stops = forms.with(forms.fresh(form.side, kind), { [PROMOTED]: 'true' });
    const goesOn = { 'ends it': EMPTY, 'only at the end': moved, 'goes on': stops }[promotion.inChain];
    return { stops, goesOn: chains ? goesOn : EMPTY };
  });
  if (promotion.optional) promoted.push(...unpromoted);
  return (cell) => (promotion.cells.has(cell) ? promoted : unpromoted);
}
