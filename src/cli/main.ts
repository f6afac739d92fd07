#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { GameFileError } from '../formats/problem.ts';
import { BoardwrightError } from '../rules/error.ts';
import { addAccounts } from './accounts.ts';
import { addBackup } from './backup.ts';
import { addBest } from './best.ts';
import { addDraw } from './draw.ts';
import { addFileCommands } from './game-files.ts';
import { addMatch } from './match.ts';
import { addPlaytest } from './playtest.ts';
import { addPrint } from './print.ts';
import { addReplay } from './replay.ts';
import { addRuleCommands } from './rules.ts';
import { addServe } from './serve.ts';
import { addSolve } from './solve.ts';
import { addSudoku } from './sudoku.ts';
import { addUci } from './uci.ts';

const { version, description } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
) as Record<string, string>;

const program = new Command('boardwright')
  .description(description ?? '')
  .version(version ?? '')
  .showHelpAfterError('Add --help for usage.');
addServe(program);
addBackup(program);
addAccounts(program);
addFileCommands(program);
addRuleCommands(program);
addReplay(program);
addDraw(program);
addPrint(program);
addBest(program);
addMatch(program);
addPlaytest(program);
addUci(program);
addSolve(program);
addSudoku(program);

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof BoardwrightError)) throw error;
  console.error(error instanceof GameFileError ? error.message : `error: ${error.message}`);
  process.exitCode = 1;
}
