import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { findPlace, type Place } from '../config/place';
import { redact } from '../config/redact';
import type { Config } from '../config/schema';
import { STARTER_CONFIG, STARTER_WORKSPACE } from '../config/starter-files';
import type { Cli } from './cli';

export function addConfigCommands(program: Command, cli: Cli): void {
  const config = program.command('config').description('show, check or edit the settings');
  for (const parent of [program, config]) {
    parent
      .command('init')
      .description('write a starter config and workspace')
      .option('--dir <folder>', 'the data folder, in place of NEURALCLEAVE_HOME')
      .option('-f, --force', 'replace the config, keeping a copy of the old one')
      .option('-y, --yes', 'accepted for scripts; nothing is ever asked')
      .action(({ dir, force }) =>
        init(cli, dir ? findPlace({ NEURALCLEAVE_HOME: resolve(dir) }) : cli.place, force),
      );
  }
  config
    .command('show', { isDefault: true })
    .description('print every setting, with secrets hidden')
    .action(async () => {
      const { stringify } = await import('smol-toml');
      cli.show(redact(await checked(cli.place)), stringify);
    });
  config
    .command('path')
    .description('print where the file is')
    .action(() => cli.show({ path: cli.place.configPath }, ({ path }) => path));
  config
    .command('check')
    .description('check the file')
    .action(() => check(cli));
  config
    .command('edit')
    .description('open the file in your editor, then check it')
    .action(async () => {
      const { configPath } = cli.place;
      writeNew(configPath, STARTER_CONFIG);
      const editor = process.env.VISUAL || process.env.EDITOR || 'vi';
      // The variable is a command line, as it is for git. The path stays an argument.
      spawnSync('sh', ['-c', `${editor} "$1"`, 'sh', configPath], { stdio: 'inherit' });
      await check(cli);
    });
}

/** Also tries what only the router can judge. */
export async function checked(place: Place): Promise<Config> {
  const config = (await import('../config/load')).loadConfig(place);
  (await import('../config/router-settings')).routerSettings(config, place);
  return config;
}

async function check(cli: Cli): Promise<void> {
  await checked(cli.place);
  cli.show(
    { valid: true },
    () => 'The settings are valid. A running gateway takes them when it restarts.',
  );
}

function init(cli: Cli, { home, configPath }: Place, force: boolean): void {
  if (force && fs.existsSync(configPath))
    fs.renameSync(configPath, `${configPath}.${Date.now()}.bak`);
  const workspace = Object.entries(STARTER_WORKSPACE).map(
    ([name, text]) => [join(home, 'workspace', name), text] as const,
  );
  const files = [[configPath, STARTER_CONFIG] as const, ...workspace].map(([path, text]) => ({
    path,
    written: writeNew(path, text),
  }));
  cli.show({ files }, () =>
    [
      ...files.map(({ path, written }) => `${written ? 'Wrote' : 'Kept'} ${path}`),
      'Set an API key such as OPENAI_API_KEY, or start Ollama. Then run "neuralcleave start".',
    ].join('\n'),
  );
}

function writeNew(path: string, text: string): boolean {
  if (fs.existsSync(path)) return false;
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  fs.writeFileSync(path, text, { flag: 'wx', mode: 0o600 });
  return true;
}
