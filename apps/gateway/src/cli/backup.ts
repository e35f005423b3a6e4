import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Counts } from '../backup/stores';
import { type Cli, table } from './cli';

export function addBackupCommands(program: Command, cli: Cli): void {
  program
    .command('backup')
    .description('save the stores and the data folder in one file; the gateway may be running')
    .argument('[file]', 'a new .tar.gz; by default, one under backups/ in the data folder')
    .action(async (given?: string) => {
      const { backUp } = await import('../backup/backup');
      const saved = await backUp(cli.place, given && resolve(given));
      cli.show(
        saved,
        ({ file, stores, counts }) => `${tableOf(counts)}\nSaved from ${stores} in ${file}`,
      );
    });
  program
    .command('restore')
    .description('put a backup in place of the stores, after a backup of those')
    .argument('<file>')
    .action(async (file: string) => {
      const { restore } = await import('../backup/restore');
      cli.show(
        await restore(cli.place, resolve(file)),
        ({ counts, stores, replaced, damaged, config }) =>
          [
            tableOf(counts),
            `Restored to ${stores}. What was there before is in ${replaced}`,
            ...(damaged ? [`The stores could not be read. Their files are in ${damaged}`] : []),
            ...(config ? [`The backup's config is not in use. It is in ${config}`] : []),
          ].join('\n'),
      );
      await cli.call('POST', '/reread');
    });
  program
    .command('migrate')
    .description("copy this machine's data to PostgreSQL, and check the counts")
    .option('--replace', 'even if that database holds data, after a backup of it')
    .action(async ({ replace = false }) => {
      const { migrate } = await import('../backup/migrate');
      cli.show(await migrate(cli.place, replace), ({ counts, replaced }) =>
        [
          tableOf(counts),
          'PostgreSQL has the same counts. The files here are unchanged.',
          ...(replaced ? [`What it held before is in ${replaced}`] : []),
        ].join('\n'),
      );
    });
}

function tableOf(counts: Counts): string {
  return table(
    Object.entries(counts).map(([kind, count]) => [kind, String(count)]),
    '',
  );
}
