import type { Command } from 'commander';
import { DATABASE_HELP, type DataFlags, locationOf, takesData } from './data.ts';

export function addBackup(program: Command): void {
  takesData(program.command('backup'))
    .description("copy the club's players and matches to one file, even while the server runs")
    .argument('[FILE]', "a new file; by default, one in this folder that is named for today's date and time")
    .addHelpText('after', DATABASE_HELP)
    .action(async (given: string | undefined, flags: DataFlags) => {
      const file = given ?? `boardwright-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.db`;
      await (await import('../server/store/backup.ts')).backUp(locationOf(flags), file);
      console.log(file);
    });

  takesData(program.command('restore'))
    .description('fill a new data folder or an empty database from a backup')
    .argument('<FILE>', 'what `backup` wrote')
    .addHelpText('after', DATABASE_HELP)
    .action(async (file: string, flags: DataFlags) => {
      await (await import('../server/store/backup.ts')).restore(file, locationOf(flags));
    });
}
