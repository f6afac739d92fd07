import type { Command } from 'commander';
import { cleanText, type DecodeOptions } from '../formats/decode.ts';
import { loadGame, loadWithBases } from '../game/files.ts';
import type { Game, Position } from '../game/index.ts';
import { BoardwrightError } from '../rules/error.ts';
import { readInput, STDIO, takesEncoding } from './streams.ts';
import { addPair, type Pairs } from './values.ts';

export interface GameFlags extends DecodeOptions {
  readonly option?: Pairs;
  readonly position?: string;
}

export const takesOptions = (command: Command): Command =>
  takesEncoding(command).option('--option <KEY=VALUE>', "one of the game's options; repeat for more", addPair);

/** Gives a command the argument and flags that name a position in a game. */
export function takesPosition(command: Command): Command {
  command.argument('<GAME>', 'an id, a .yaml or .mgf file, or - for standard input');
  return takesOptions(command).option(
    '--position <TEXT>',
    'position text, "empty", or - for standard input; the start by default',
  );
}

export async function openGame(name: string, { option, encoding }: GameFlags): Promise<Game> {
  if (name !== STDIO) return loadGame(name, option, { encoding });
  return loadWithBases(await readInput(name, { encoding }), option, { encoding });
}

export async function openPosition(name: string, flags: GameFlags): Promise<Position> {
  const { position } = flags;
  if (name === STDIO && position === STDIO) {
    throw new BoardwrightError('invalid-argument', 'the game and the position cannot both come from standard input');
  }
  const game = await openGame(name, flags);
  if (position === undefined || position === 'start') return game.start();
  if (position === 'empty') return game.empty();
  return game.position(position === STDIO ? cleanText((await readInput(position, flags)).source) : position);
}
