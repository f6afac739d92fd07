// Lines to and from the text that people copy, paste and download.
import { decode, type Source } from '../../formats/decode.ts';
import type { Game, Outcome } from '../../game/index.ts';
import { type GameRecord, makeRecord, RecordError, readRecords } from '../../records/index.ts';
import { say } from '../tuning.ts';
import { begin, type Ending, extend, finish, type Line, LOSSES, outcomeOf } from './line.ts';

/** In bytes or characters. Only the first game is opened, and the longest is far shorter. */
const LONGEST_IMPORT = 1000 * 1024;

export interface Imported {
  /** Of another game than the table's, if the record names one. */
  readonly line: Line;
  /** What was in the text and is not in the line. */
  readonly remark?: string | undefined;
}

export function recordOf(line: Line, tags: Record<string, string>): GameRecord {
  const actions = line.steps.map(({ action }) => action);
  const record = makeRecord(line.first, actions, { tags, outcome: outcomeOf(line) });
  return line.result === null ? { ...record, result: '*', outcome: undefined } : record;
}

function endingOf({ sides }: Game, { reason, winner }: Outcome): Ending | undefined {
  const loss = LOSSES.find((each) => each === reason);
  if (winner === null) return loss || reason === 'agreement' ? { reason: 'agreement' } : undefined;
  return loss && { reason: loss, side: winner === sides[0] ? sides[1] : sides[0] };
}

function lineOf({ game, start, plies, outcome }: GameRecord): Line {
  let line = begin(game, String(start) === String(game.start()) ? undefined : String(start));
  for (const { actions, before } of plies) {
    if (actions.length === 0) throw new Error(say('nullMove', { number: before.moveNumber }));
    for (const action of actions) line = extend(line, action);
  }
  const ending = outcome && endingOf(game, outcome);
  return ending ? finish(line, ending) : line;
}

async function importRecord(game: Game, text: string): Promise<Imported> {
  const records = readRecords(text, { game });
  const { value: record } = await records.next();
  if (!record) throw new Error(say('nothingPasted'));
  if (record instanceof RecordError) throw record;
  const hasNotes =
    record.comments.length > 0 || record.plies.some((ply) => ply.comments.length + ply.variations.length > 0);
  const remarks = [!(await records.next()).done && say('firstOfSeveral'), hasNotes && say('notesLeftOut')];
  return { line: lineOf(record), remark: remarks.filter(Boolean).join(' ') || undefined };
}

export function checkLength(length: number): void {
  if (length > LONGEST_IMPORT) throw new Error(say('tooLong', { most: LONGEST_IMPORT / 1024 }));
}

/** Reads position text or a record. It throws an error that names the fault in whichever the text was meant to be. */
export async function importText(game: Game, source: Source): Promise<Imported> {
  checkLength(source.length);
  const text = decode(source);
  try {
    return { line: begin(game, text.trim()) };
  } catch (error) {
    const hasRows = /^\W*(?:fen\W*)?(?:[^\s/]+\/[^\s/]+\/|[wb]:[wb])/i.test(text.slice(0, 200));
    if (hasRows && !text.trimStart().startsWith('[')) throw error;
    return importRecord(game, text);
  }
}
