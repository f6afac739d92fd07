import { type Command, Option } from 'commander';
import { quote } from '../formats/words.ts';
import { BoardwrightError } from '../rules/error.ts';
import { STDIO, writeOutput } from './streams.ts';
import { takesTuning } from './tuning.ts';
import { wholeNumber } from './values.ts';

export interface PictureFlags {
  readonly output?: string;
  readonly format?: string;
  readonly size?: number;
  readonly finish?: string;
  readonly colors?: string;
  readonly title?: string;
  readonly tuning?: string;
}

/** Gives a command the flags that every picture has. */
export const takesPicture = (command: Command): Command =>
  takesTuning(command)
    .option('-o, --output <FILE>', 'an .svg, .png, .gif or .pdf file; SVG on standard output by default')
    .addOption(new Option('--format <FORMAT>', 'in place of the extension').choices(['svg', 'png', 'gif', 'pdf']))
    .option('--size <PIXELS>', 'its width; 360 by default', wholeNumber(16, 16_384))
    .option('--finish <NAME>', 'a board finish of the tuning, such as slate')
    .option('--colors <NAME>', 'lichess-brown, lichess-blue or wikipedia, in place of a finish')
    .option('--title <TEXT>', 'a caption below the board');

/** Draws a picture's frames as SVG, once the flags have shown its format, and writes it. */
export async function writePicture(
  { output = STDIO, format: asked, delay }: PictureFlags & { readonly delay?: number },
  draw: (isAnimated: boolean) => Promise<string[]>,
): Promise<void> {
  const { convert, splitSuffix } = await import('../server/diagrams/formats.ts');
  const format = splitSuffix(asked ? `.${asked}` : output === STDIO ? '.svg' : output)?.format;
  if (!format) {
    throw new BoardwrightError(
      'invalid-argument',
      `the format follows the extension, and ${quote(output)} does not end in .svg, .png, .gif or .pdf`,
    );
  }
  const frames = await draw(format === 'gif');
  await writeOutput(output, format === 'svg' ? frames.join('') : await convert(format, frames, { delay }));
}
