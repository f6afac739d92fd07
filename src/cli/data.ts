import { type Command, Option } from 'commander';
import type { DatabaseLocation } from '../server/store/open.ts';

export interface DataFlags {
  readonly data: string;
}

/** Gives a command the folder where things are kept between runs. It need not exist yet. */
export const takesData = (command: Command): Command =>
  command.addOption(new Option('--data <DIR>', 'the data folder').env('BOARDWRIGHT_DATA').default('./data'));

export const locationOf = ({ data }: DataFlags): DatabaseLocation => ({ data, databaseUrl: process.env.DATABASE_URL });

export const DATABASE_HELP =
  '\nWith DATABASE_URL set, it works on that PostgreSQL database in place of the data folder.';
