import { cellNamed, nameOf } from '../../formats/cell-names.ts';
import type { MechanismText, PositionContext } from '../../formats/mechanism-text.ts';
import type { MoveList } from '../../formats/moves/list.ts';
import { refuse } from '../../formats/moves/refuse.ts';
import { readCells } from '../../formats/moves/route.ts';
import { readCell } from '../../formats/position/field-values.ts';
import { badPosition, letterOfCode, readPieceLetter } from '../../formats/position/rows.ts';
import { possessive } from '../../formats/words.ts';
import { type Cell, opponent } from '../../rules/board/board.ts';
import { type Code, EMPTY, sideOf } from '../../rules/compile/forms.ts';
import type { Tables } from '../../rules/compile/tables.ts';
import { codeOn } from '../../rules/core/state.ts';
import { PROMOTED } from '../../rules/definition.ts';
import type { OtherAction } from '../../rules/play/actions.ts';
import { ESCAPED, fleeingPiece, mechanism } from './rules.ts';

/** The places where `E0eJ5` could be cut into what comes before the `e` and the cell after it. */
function cutsIn(list: MoveList, text: string): [before: string, to: Cell][] {
  const { definition } = list.core.tables;
  if (!mechanism.isUsed(definition)) return [];
  return [...text.matchAll(/e/g)].flatMap(({ index }): [string, Cell][] => {
    const to = cellNamed(definition.board, text.slice(index + 1));
    return to === undefined ? [] : [[text.slice(0, index).trim(), to]];
  });
}

const id = (list: MoveList, { cells }: OtherAction): string => cells.map((cell) => list.name(cell)).join('e');

const write = (list: MoveList, action: OtherAction): string =>
  action.free ? `(${id(list, action)})` : `e${list.name(action.cells[1]!)}`;

const find = (list: MoveList, from: Cell, to: Cell | undefined): OtherAction | undefined =>
  list.others.find(({ kind, cells }) => kind === 'escape' && cells[0] === from && cells[1] === to);

function whyNoEscape(list: MoveList, from: Cell, to: Cell): string {
  if (codeOn(from) === EMPTY) return `there is no piece on ${list.name(from)}`;
  const { piece, status, side } = list.core.tables.forms.of(codeOn(from));
  const subject = `${possessive(list.dialect.sides[side].name)} ${piece.name}`;
  if (!piece.escape) return `${subject} has no escape`;
  return status[ESCAPED] === 'true' ? `${subject} has already escaped` : `${subject} cannot escape to ${list.name(to)}`;
}

function read(list: MoveList, text: string): OtherAction | undefined {
  const { core, dialect } = list;
  const { board } = core.tables.definition;
  const inner = text.replace(/^\((.*)\)$/, '$1').trim();
  const [head = '', landing] =
    cutsIn(list, inner).find(([before]) => before === '' || cellNamed(board, before) !== undefined) ?? [];
  const fleeing = fleeingPiece(core);
  if (!fleeing) {
    if (landing === undefined) return undefined;
    const from = cellNamed(board, head) ?? refuse('illegal-move', text, 'no piece has been forced to escape');
    return find(list, from, landing) ?? refuse('illegal-move', text, whyNoEscape(list, from, landing));
  }

  const cells =
    landing === undefined ? (readCells(board, inner) ?? []) : [cellNamed(board, head) ?? fleeing.cell, landing];
  const to = cells.length === 1 || (cells.length === 2 && cells[0] === fleeing.cell) ? cells.at(-1) : undefined;
  const { name } = list.piece(fleeing.code);
  const why =
    to === undefined
      ? `${possessive(dialect.sides[core.turn].name)} ${name} must escape first, as in ${write(list, list.others[0]!)}`
      : `the ${name} cannot escape to ${list.name(to)}`;
  return find(list, fleeing.cell, to) ?? refuse('illegal-move', text, why);
}

/** The piece in a field such as `fleeing=E0:q`. */
function liftedIn({ forms, definition }: Tables, value: string): Code {
  const letters = definition.pieces[0].map(({ letter }) => letter);
  const letter = value.split(':')[1] ?? '';
  const fresh = forms.fresh(...readPieceLetter(letters, letter.replace(/~$/, ''), 'the field `fleeing`'));
  return letter.endsWith('~') ? forms.with(fresh, { [PROMOTED]: 'true' }) : fresh;
}

function readFlight({ core, lifted }: PositionContext, value: string): void {
  const cell = readCell(core.tables.definition.board, 'fleeing', value.split(':')[0] ?? '');
  if (sideOf(lifted) !== core.turn || sideOf(codeOn(cell)) !== opponent(core.turn))
    badPosition('the field `fleeing` must name a cell that an enemy has landed on, and a piece of the side to move');
  if (!core.hooks.rescue.some((rules) => rules.rescue(lifted, cell)))
    badPosition('the piece that is fleeing has no escape open to it');
}

export const text: MechanismText = {
  action: {
    kind: 'escape',
    id,
    write,
    read,
    couldBeIn: (list, text) => cutsIn(list, text).length > 0,
    split(list, text) {
      const { board } = list.core.tables.definition;
      const [move] = cutsIn(list, text).find(([head]) => head !== '' && cellNamed(board, head) === undefined) ?? [];
      return move ? [move, text.slice(move.length).trim()] : undefined;
    },
  },
  flag: { field: 'escaped', status: ESCAPED, lacking: 'has no escape' },
  pending: {
    field: 'fleeing',
    liftedIn,
    read: readFlight,
    write({ core }) {
      const fleeing = fleeingPiece(core);
      const { definition, forms } = core.tables;
      return fleeing ? `${nameOf(definition.board, fleeing.cell)}:${letterOfCode(forms, fleeing.code)}` : '';
    },
  },
};
