import type { Cell } from '../../rules/board/board.ts';
import { type Code, EMPTY } from '../../rules/compile/forms.ts';
import type { Tables } from '../../rules/compile/tables.ts';
import { ESCAPED, UNMOVED } from '../../rules/definition.ts';
import { nameOf } from '../cell-names.ts';
import { quote, unknown } from '../words.ts';
import { readCastling } from './castling.ts';
import { type Fields, FLEEING_PIECE, itemsOf, readCell } from './fields.ts';
import { badPosition } from './rows.ts';

/*
 * What pieces remember. Here a list of pieces is the board with one more entry, for the piece in flight. A piece is
 * taken to be unmoved on its home cell, unless there is a castling field to say otherwise, and fields list the exceptions.
 */

function assumedUnmoved(tables: Tables, pieces: readonly Code[], castling: string | undefined): Set<Cell> {
  const unmoved = new Set(castling === undefined ? [] : readCastling(tables, pieces, castling));
  pieces.forEach((code, cell) => {
    if (code === EMPTY) return;
    const { piece, side, kind, status } = tables.forms.of(code);
    if (status[UNMOVED] === undefined || !piece.homes.has(cell)) return;
    const castles = piece.castlings.length > 0 || tables.castlings[side].some(({ partner }) => partner === kind);
    if (!castles || castling === undefined) unmoved.add(cell);
  });
  return unmoved;
}

/** Gives fresh pieces the statuses that the fields call for. */
export function readStatuses(tables: Tables, pieces: Code[], fields: Fields): void {
  const { forms, definition, cells } = tables;
  const change = (field: string, name: string, key: string, value: string): void => {
    const cell = name === FLEEING_PIECE ? cells : readCell(definition.board, field, name);
    const code = pieces[cell] || badPosition(`the field ${quote(field)} names ${quote(name)}, which is empty`);
    const { side, kind, piece } = forms.of(code);
    const values = forms.all
      .filter((form) => form.side === side && form.kind === kind)
      .flatMap(({ status }) => (Object.hasOwn(status, key) ? (status[key] ?? []) : []));
    if (key !== UNMOVED && !values.includes(value)) {
      const lacks =
        key === ESCAPED
          ? 'has no escape'
          : `has ${unknown('status', `${key}:${value}`, new Set(values.map((each) => `${key}:${each}`)))}`;
      badPosition(`the ${piece.name} on ${quote(name)} ${lacks}`);
    }
    pieces[cell] = forms.with(code, { [key]: value });
  };

  const unmoved = forms.flagged(UNMOVED);
  for (const cell of assumedUnmoved(tables, pieces, fields.castling))
    pieces[cell] = unmoved[pieces[cell] ?? EMPTY] ?? EMPTY;
  for (const name of itemsOf(fields.moved)) change('moved', name, UNMOVED, 'false');
  for (const name of itemsOf(fields.unmoved)) change('unmoved', name, UNMOVED, 'true');
  for (const name of itemsOf(fields.escaped)) change('escaped', name, ESCAPED, 'true');
  for (const item of itemsOf(fields.status)) {
    const [name = '', key = '', value, extra] = item.split(':');
    if (value === undefined || extra !== undefined || key.startsWith('@'))
      badPosition(`a status is written \`cell:name:value\`, not ${quote(item)}`);
    change('status', name, key, value);
  }
}

/** The fields that say how pieces differ from what a reader would assume. */
export function writeStatuses(tables: Tables, pieces: readonly Code[], castling: string | undefined): Fields {
  const lists = { moved: [] as string[], unmoved: [] as string[], escaped: [] as string[], status: [] as string[] };
  const assumed = assumedUnmoved(tables, pieces, castling);
  pieces.forEach((code, cell) => {
    if (code === EMPTY) return;
    const { status, piece } = tables.forms.of(code);
    const name = cell === tables.cells ? FLEEING_PIECE : nameOf(tables.definition.board, cell);
    if (status[UNMOVED] === String(!assumed.has(cell))) lists[assumed.has(cell) ? 'moved' : 'unmoved'].push(name);
    if (status[ESCAPED] === 'true') lists.escaped.push(name);
    for (const key in piece.status)
      if (status[key] !== piece.status[key]) lists.status.push(`${name}:${key}:${status[key]}`);
  });
  const { moved, unmoved, escaped, status } = lists;
  return { moved: moved.join(), unmoved: unmoved.join(), escaped: escaped.join(), status: status.join() };
}
