import { quote } from '../../formats/words.ts';
import type { Game } from '../../game/index.ts';
import { BoardwrightError } from '../../rules/error.ts';
import { outcomeOf, resultOf } from '../ending.ts';
import { RecordError } from '../error.ts';
import { overLimit, RECORD_LIMITS } from '../limits.ts';
import type { GameRecord, RecordWarning } from '../types.ts';
import { Collection, type GameText } from './collection.ts';
import { Moves } from './moves.ts';
import { readVerdict, tagsByProperty } from './properties.ts';
import { gameOf, openingOf, startOf } from './start.ts';
import { type Place, treeOf, visit } from './tree.ts';

async function replay(text: GameText, number: number, own: Game | undefined): Promise<GameRecord | RecordError> {
  const place: Place = { line: text.line, text: '(' };
  const tags: Record<string, string> = {};
  const warnings: RecordWarning[] = [];
  try {
    const root = treeOf(text, place);
    const game = await gameOf(root, own, place);
    const opening = openingOf(root);
    for (const node of opening)
      for (const [name, tag] of tagsByProperty(game)) {
        const value = visit(node, name, place)?.values.join(', ').trim();
        if (value && value.length > RECORD_LIMITS.tag) overLimit('tag');
        if (value) tags[tag] = value;
      }
    const start = startOf(game, opening, place);
    const moves = new Moves(start, opening, place, warnings);
    const { comments, plies } = moves.line(root, start);
    const position = plies.at(-1)?.after ?? start;

    const { line } = visit(root, 'RE', place) ?? place;
    let said = tags.RE ?? moves.conceded ?? '';
    if (moves.isSwapped) said = said.replace(/^(?:(b)(?:lack)?|w(?:hite)?)/i, (_, black) => (black ? 'W' : 'B'));
    if (tags.RE) tags.RE = said;
    const verdict = readVerdict(said);
    if (!verdict)
      warnings.push({ line, message: `${quote(said)} is not a result such as \`B+R\`, \`W+7.5\` or \`0\`` });
    const shown = resultOf(game, position.outcome());
    const result = verdict && verdict.result !== '*' ? verdict.result : shown;
    if (shown !== '*' && shown !== result)
      warnings.push({ line, message: `the result is given as ${quote(said)}, but the board shows ${shown}` });
    const outcome = outcomeOf(position, result, verdict?.termination);
    return { game, tags, start, comments, plies, position, result, outcome, warnings };
  } catch (error) {
    if (!(error instanceof BoardwrightError)) throw error;
    return new RecordError(error.code, error.message, place, number, tags);
  }
}

/** Each game of an SGF collection in turn, or why it cannot be read. */
export async function* readSgf(
  pieces: AsyncIterable<string>,
  own: Game | undefined,
): AsyncGenerator<GameRecord | RecordError, void> {
  const collection = new Collection();
  let count = 0;
  for await (const piece of pieces) {
    collection.push(piece);
    for (const text of collection.ready.splice(0)) yield replay(text, ++count, own);
  }
  collection.end();
  for (const text of collection.ready) yield replay(text, ++count, own);
}
