import type { Command } from 'commander';
import { decode } from '../formats/decode.ts';
import { findOnDisk, loadGame } from '../game/files.ts';
import type { Game, Position } from '../game/index.ts';
import { loadSource } from '../game/parse.ts';
import { BoardwrightError } from '../rules/error.ts';
import { readInput, STDIO } from './streams.ts';
import { addPair, type Pairs } from './values.ts';

export interface GameFlags {
  readonly option?: Pairs;
  readonly position?: string;
}

export const takesOptions = (command: Command): Command =>
  command.option('--option <KEY=VALUE>', "one of the game's options; repeat for more", addPair);

/** Gives a command the argument and flags that name a position in a game. */
export function takesPosition(command: Command): Command {
  command.argument('<GAME>', 'an id, a .yaml or .mgf file, or - for standard input');
  return takesOptions(command).option(
    '--position <TEXT>',
    'position text, "empty", or - for standard input; the start by default',
  );
}

export async function openGame(name: string, { option }: GameFlags): Promise<Game> {
  return name === STDIO ? loadSource(await readInput(name), findOnDisk, option) : loadGame(name, option);
}

export async function openPosition(name: string, flags: GameFlags): Promise<Position> {
  const { position } = flags;
  if (name === STDIO && position === STDIO) {
    throw new BoardwrightError('invalid-argument', 'the game and the position cannot both come from standard input');
  }
  const game = await openGame(name, flags);
  if (position === undefined || position === 'start') return game.start();
  if (position === 'empty') return game.empty();
  return game.position(position === STDIO ? decode((await readInput(position)).source) : position);
}
