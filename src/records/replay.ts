import { quote } from '../formats/words.ts';
import type { Game, Position } from '../game/index.ts';
import { BoardwrightError } from '../rules/error.ts';
import { outcomeOf, resultByMark, resultOf } from './ending.ts';
import { badRecord, RecordError } from './error.ts';
import { Movetext } from './movetext.ts';
import { ICCS, type Spelling, spellingsOf } from './spellings.ts';
import type { Draft } from './splitter.ts';
import { readResult, type Token } from './tokens.ts';
import type { GameRecord, RecordWarning, Result } from './types.ts';
import { gameOf } from './variant.ts';

const starts = new WeakMap<Game, Position>();

function startOf(game: Game): Position {
  const start = starts.get(game) ?? game.start();
  starts.set(game, start);
  return start;
}

/** The result that the record gives in so many words. The one after the moves wins over the tag. */
function statedResult({ result, tags }: Draft, warnings: RecordWarning[]): Result | undefined {
  const tag = tags.get('result');
  const [written, tagged] = [result && readResult(result.text), tag && readResult(String(tag.value))];
  if (!written || written === '*') return tagged ?? written;
  if (result && tagged && tagged !== '*' && tagged !== written)
    warnings.push({ line: result.line, message: `the moves end in ${written}, but the \`Result\` tag is ${tagged}` });
  return written;
}

type Spot = Pick<Token, 'line' | 'text'>;

function faultAt(place: Spot, error: unknown, draft: Draft): RecordError {
  if (!(error instanceof BoardwrightError)) throw error;
  return new RecordError(error.code, error.message, place, draft.number, tagsOf(draft));
}

function tagsOf(draft: Draft): Record<string, string> {
  const tags: Record<string, string> = {};
  for (const { text, value } of draft.tags.values()) tags[text] = value as string;
  return tags;
}

/** One way to read a game's moves, and how many of its tokens that way could take. */
interface Reading {
  readonly record: GameRecord | RecordError;
  readonly reach: number;
}

function readMoves(draft: Draft, start: Position, spelling: Spelling | undefined): Reading {
  const { game } = start;
  const warnings = [...draft.warnings];
  let at: Spot = draft.tags.get('fen') ?? { line: 1, text: '' };
  let reach = 0;
  try {
    const movetext = new Movetext(start, warnings, spelling);
    for (const token of draft.tokens) {
      at = token;
      movetext.take(token);
      reach++;
    }
    movetext.end();
    const { unclosed, mark, position } = movetext;
    at = unclosed ?? mark ?? draft.result ?? at;
    if (unclosed) badRecord('`(` opens a variation that is never closed');
    const stated = statedResult(draft, warnings);
    const result = mark ? resultByMark(position, mark.text, stated) : (stated ?? resultOf(game, position.outcome()));
    const outcome = outcomeOf(position, result, draft.tag('termination'));
    if (outcome && result !== '*' && resultOf(game, outcome) !== result) {
      const message = `the result is given as ${result}, but the board shows ${resultOf(game, outcome)}: ${quote(outcome.reason)}`;
      warnings.push({ line: at.line, message });
    }
    const { comments, plies } = movetext.line;
    return {
      record: { game, tags: tagsOf(draft), start, comments, plies, position, result, outcome, warnings },
      reach,
    };
  } catch (error) {
    return { record: faultAt(at, error, draft), reach };
  }
}

/** The game in its own notation, or else in another spelling. If none will do, the fault of the one that gets furthest. */
function bestReading(draft: Draft, start: Position): GameRecord | RecordError {
  const isIccs = draft.tag('format')?.trim().toUpperCase() === ICCS.name;
  let best = readMoves(draft, start, isIccs ? ICCS : undefined);
  if (!(best.record instanceof RecordError)) return best.record;
  let found: { record: GameRecord; name: string } | undefined;
  for (const spelling of spellingsOf(start.game, draft.tokens)) {
    const reading = readMoves(draft, start, spelling);
    const { record } = reading;
    if (record instanceof RecordError) best = reading.reach > best.reach ? reading : best;
    else if (!found) found = { record, name: spelling.name };
    else if (String(record.position) !== String(found.record.position)) {
      const message = `the moves are read as ${found.name}, but are another game in ${spelling.name}`;
      return { ...found.record, warnings: [...found.record.warnings, { line: draft.tokens[0]?.line ?? 1, message }] };
    }
  }
  return found?.record ?? best.record;
}

/** One game's tokens, played under the rules that its tags name. */
export async function replay(draft: Draft, own: Game | undefined): Promise<GameRecord | RecordError> {
  const { tokens } = draft;
  let at: Spot = draft.fault ?? tokens[0] ?? { line: 1, text: '' };
  const blame = ({ line, value }: Token): void => {
    at = { line, text: String(value) };
  };
  try {
    if (draft.fault) throw new BoardwrightError(draft.fault.code ?? 'invalid-record', String(draft.fault.value));
    const game = await gameOf(draft, own, blame);
    const fen = draft.tags.get('fen');
    if (fen) blame(fen);
    const start = fen && !/^[\s?]*$/.test(at.text) ? game.position(at.text) : startOf(game);
    // Both sides lost by default, which is not castling.
    if (!draft.result && draft.tag('result') === '0-0' && tokens.at(-1)?.text === '0-0') tokens.pop();
    return bestReading(draft, start);
  } catch (error) {
    return faultAt(at, error, draft);
  }
}
