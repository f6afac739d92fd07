import type { Choice } from '../game/index.ts';
import { ADJUDICATION, resultOf } from './ending.ts';
import type { GameRecord } from './types.ts';
import { writeMoves } from './write-moves.ts';
import { writeTags } from './write-tags.ts';

/*
 * Larry L. Smith's Technical Notation, as the Jetan Tournament program keeps it: tags, one numbered pair of turns to a
 * line, and a mark in place of a result. PGN's reader reads it.
 */

/** A force is given piece by piece, so that a reader need not know the presets. */
const spell = (choice: Choice, value: string): string =>
  (choice.kind === 'force' && choice.presets.find(({ name }) => name === value)?.codes.join()) || value;

export function writeJetan(record: GameRecord): string {
  const { game, outcome, result, plies } = record;
  const isPlayed = outcome && outcome.reason !== ADJUDICATION && resultOf(game, outcome) === result;
  const mark = isPlayed ? game.describe(outcome).mark : '';
  const ending = mark || (result === '*' && plies.length > 0 ? '' : result);
  return `${writeTags(record, spell)}\n\n${writeMoves(record, { ellipsis: ' ...', inRows: true }, ending)}\n`;
}
