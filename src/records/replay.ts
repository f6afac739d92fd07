import { quote } from '../formats/words.ts';
import type { Game, Position } from '../game/index.ts';
import { BoardwrightError } from '../rules/error.ts';
import { type AlternativeNotation, alternativeNotationsOf, ICCS } from './alternative-notations.ts';
import { outcomeOf, resultByMark, resultOf } from './ending.ts';
import { badRecord, RecordError } from './error.ts';
import { Movetext } from './movetext.ts';
import type { GameTokens } from './splitter.ts';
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
function statedResult({ result, tags }: GameTokens, warnings: RecordWarning[]): Result | undefined {
  const tag = tags.get('result');
  const [written, tagged] = [result && readResult(result.text), tag && readResult(String(tag.value))];
  if (!written || written === '*') return tagged ?? written;
  if (result && tagged && tagged !== '*' && tagged !== written)
    warnings.push({ line: result.line, message: `the moves end in ${written}, but the \`Result\` tag is ${tagged}` });
  return written;
}

type TokenPlace = Pick<Token, 'line' | 'text'>;

function errorAt(place: TokenPlace, error: unknown, parsed: GameTokens): RecordError {
  if (!(error instanceof BoardwrightError)) throw error;
  return new RecordError(error.code, error.message, place, parsed.number, tagsOf(parsed));
}

function tagsOf(parsed: GameTokens): Record<string, string> {
  const tags: Record<string, string> = {};
  for (const { text, value } of parsed.tags.values()) tags[text] = value as string;
  return tags;
}

/** One way to read a game's moves, and how many of its tokens that way could take. */
interface ReadAttempt {
  readonly record: GameRecord | RecordError;
  readonly tokensRead: number;
}

function readMoves(parsed: GameTokens, start: Position, alternative: AlternativeNotation | undefined): ReadAttempt {
  const { game } = start;
  const warnings = [...parsed.warnings];
  let at: TokenPlace = parsed.tags.get('fen') ?? { line: 1, text: '' };
  let tokensRead = 0;
  try {
    const movetext = new Movetext(start, warnings, alternative);
    for (const token of parsed.tokens) {
      at = token;
      movetext.take(token);
      tokensRead++;
    }
    movetext.end();
    const { unclosed, mark, position } = movetext;
    at = unclosed ?? mark ?? parsed.result ?? at;
    if (unclosed) badRecord('`(` opens a variation that is never closed');
    const stated = statedResult(parsed, warnings);
    const result = mark ? resultByMark(position, mark.text, stated) : (stated ?? resultOf(game, position.outcome()));
    const outcome = outcomeOf(position, result, parsed.tag('termination'));
    if (outcome && result !== '*' && resultOf(game, outcome) !== result) {
      const message = `the result is given as ${result}, but the board shows ${resultOf(game, outcome)}: ${quote(outcome.reason)}`;
      warnings.push({ line: at.line, message });
    }
    const { comments, plies } = movetext.line;
    return {
      record: { game, tags: tagsOf(parsed), start, comments, plies, position, result, outcome, warnings },
      tokensRead,
    };
  } catch (error) {
    return { record: errorAt(at, error, parsed), tokensRead };
  }
}

/** The game in its own notation, or else in an alternative one. If none works, the error of the one that gets furthest. */
function bestAttempt(parsed: GameTokens, start: Position): GameRecord | RecordError {
  const isIccs = parsed.tag('format')?.trim().toUpperCase() === ICCS.name;
  let best = readMoves(parsed, start, isIccs ? ICCS : undefined);
  if (!(best.record instanceof RecordError)) return best.record;
  let found: { record: GameRecord; name: string } | undefined;
  for (const alternative of alternativeNotationsOf(start.game, parsed.tokens)) {
    const attempt = readMoves(parsed, start, alternative);
    const { record } = attempt;
    if (record instanceof RecordError) best = attempt.tokensRead > best.tokensRead ? attempt : best;
    else if (!found) found = { record, name: alternative.name };
    else if (String(record.position) !== String(found.record.position)) {
      const message = `the moves are read as ${found.name}, but are another game in ${alternative.name}`;
      return { ...found.record, warnings: [...found.record.warnings, { line: parsed.tokens[0]?.line ?? 1, message }] };
    }
  }
  return found?.record ?? best.record;
}

/** One game's tokens, played under the rules that its tags name. */
export async function replay(parsed: GameTokens, own: Game | undefined): Promise<GameRecord | RecordError> {
  const { tokens } = parsed;
  let at: TokenPlace = parsed.error ?? tokens[0] ?? { line: 1, text: '' };
  const setPlace = ({ line, value }: Token): void => {
    at = { line, text: String(value) };
  };
  try {
    if (parsed.error) throw new BoardwrightError(parsed.error.code ?? 'invalid-record', String(parsed.error.value));
    const game = await gameOf(parsed, own, setPlace);
    const fen = parsed.tags.get('fen');
    if (fen) setPlace(fen);
    const start = fen && !/^[\s?]*$/.test(at.text) ? game.position(at.text) : startOf(game);
    // Both sides lost by default, which is not castling.
    if (!parsed.result && parsed.tag('result') === '0-0' && tokens.at(-1)?.text === '0-0') tokens.pop();
    return bestAttempt(parsed, start);
  } catch (error) {
    return errorAt(at, error, parsed);
  }
}
