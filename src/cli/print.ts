import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Printout } from '../draw/index.ts';
import { optionsFromText, type SETTING_NAMES } from '../draw/print/settings.ts';
import { quote } from '../formats/words.ts';
import { BoardwrightError } from '../rules/error.ts';
import { type GameFlags, openPosition, takesPosition } from './game.ts';
import { STDIO, writeOutput } from './streams.ts';

type PrintFlags = GameFlags & { readonly output: string } & {
  readonly [Name in (typeof SETTING_NAMES)[number]]?: string | true;
};

export const PRINT_OUTPUT = ['-o, --output <FILE>', 'a .pdf or .svg file, or - for SVG on standard output'] as const;

/** Makes a printout, once the file's name has shown its format, and writes it there. */
export async function writePrintout(output: string, make: () => Promise<Printout>): Promise<void> {
  const format = output === STDIO ? '.svg' : extname(output).toLowerCase();
  if (format !== '.pdf' && format !== '.svg') {
    throw new BoardwrightError(
      'invalid-argument',
      `the format follows the extension, and ${quote(output)} does not end in .pdf or .svg`,
    );
  }
  const made = await make();
  const { toPdf } = await import('../draw/node.ts');
  const pages = made.sheets.map(({ svg }) => svg);
  await writeOutput(output, format === '.svg' ? made.toSvg() : await toPdf(pages, { title: made.title }));
}

const print = (name: string, flags: PrintFlags): Promise<void> =>
  writePrintout(flags.output, async () => {
    const options = optionsFromText((setting) => flags[setting]?.toString());
    const position = await openPosition(name, flags);
    const { printout } = await import('../draw/index.ts');
    return printout(flags.position === undefined ? position.game : position, options);
  });

export function addPrint(program: Command): void {
  takesPosition(program.command('print'))
    .description('make a board, pieces to cut out and the rules, to print')
    .requiredOption(...PRINT_OUTPUT)
    .option('--paper <SIZE>', 'a4, a3 or letter; a4 by default')
    .option('--sheets <LIST>', 'any of board,pieces,rules; all by default')
    .option('--scale <PERCENT>', "the board's size; 100, the largest that fits, by default")
    .option('--cell <MM>', 'the size of a cell, in place of --scale; a large board is tiled over several sheets')
    .option('--dot <MM>', "the width of a point's dot")
    .option('--line <MM>', 'the width of the lines')
    .option('--fill <COLOUR>', 'the dots, the title and, as a tint, dark cells; black by default')
    .option('--stroke <COLOUR>', 'the lines; black by default')
    .option('--title <TEXT>', "below the board; the game's name by default")
    .option('--coordinates', "show the cells' names on the board")
    .action(print);
}
