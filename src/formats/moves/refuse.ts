import { BoardwrightError, type ErrorCode } from '../../rules/error.ts';
import { quote } from '../words.ts';

export function refuse(code: ErrorCode & `${string}-move`, text: string, why: string): never {
  const fault = {
    'malformed-move': 'is not a move',
    'illegal-move': 'is not legal',
    'ambiguous-move': 'is ambiguous',
  }[code];
  throw new BoardwrightError(code, `${quote(text)} ${fault}: ${why}`);
}
