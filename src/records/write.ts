import { unknown } from '../formats/words.ts';
import { notationOf } from '../game/internal.ts';
import { BoardwrightError } from '../rules/error.ts';
import { writeJetan } from './jetan.ts';
import { writeSgf } from './sgf/write.ts';
import { writeTranscript } from './transcript.ts';
import type { GameRecord, WriteOptions } from './types.ts';
import { writeMoves } from './write-moves.ts';
import { writeTags } from './write-tags.ts';

const writePgn = (record: GameRecord): string =>
  `${writeTags(record)}\n\n${writeMoves(record, { ellipsis: '..', inRows: false }, record.result)}\n`;

const WRITERS = { pgn: writePgn, jetan: writeJetan, sgf: writeSgf, transcript: writeTranscript };

/** A game as text that ends with a line break. To make a file of several, put one more between them. */
export function writeRecord(record: GameRecord, { format }: WriteOptions = {}): string {
  const { record: own, sgf, transcript } = notationOf(record.game);
  const chosen = format ?? own;
  if (!Object.hasOwn(WRITERS, chosen))
    throw new BoardwrightError('invalid-argument', unknown('format', chosen, Object.keys(WRITERS)));
  if (!['pgn', own, sgf && 'sgf', transcript && 'transcript'].includes(chosen))
    throw new BoardwrightError('invalid-argument', `${record.game.name} has no ${chosen} record; write it as PGN`);
  return WRITERS[chosen](record);
}
