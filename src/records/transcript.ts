import { BoardwrightError } from '../rules/error.ts';
import type { GameRecord } from './types.ts';

/** The cells of a word such as `f5d6c3`, if it is a run of two or more. */
export function cellsOfTranscript(word: string): string[] | undefined {
  const cells = word.toLowerCase().match(/[a-z]\d+/g);
  return cells && cells.length > 1 && cells.join('').length === word.length ? cells : undefined;
}

/** The main line as one word. Passes are left out, as only forced ones can be. */
export function writeTranscript({ game, start, plies }: GameRecord): string {
  const moves = plies.filter(({ before, actions }) => actions[0]?.kind !== 'pass' || before.moves().length > 0);
  const words = moves.map(({ text }) => text);
  if (String(start) !== String(game.start()) || words.some((word) => !/^[a-z]\d+$/.test(word)))
    throw new BoardwrightError(
      'invalid-argument',
      'a transcript holds only placements from the start; write it as PGN',
    );
  return `${words.join('')}\n`;
}
