import { Command, CommanderError } from 'commander';
import { VERSION } from '../version';
import { addBackupCommands } from './backup';
import { addChannelCommands } from './channels';
import { addChatCommand } from './chat';
import { Cli, Failed } from './cli';
import { addConfigCommands } from './config';
import { addDaemonCommands } from './daemon';
import { addDoctorCommand } from './doctor';
import { addJobCommands } from './jobs';
import { addMemoryCommands } from './memory';
import { addNodeCommands } from './nodes';
import { addPluginsOwnCommands } from './offered-commands';
import { addPairCommands } from './pair';
import { addPluginCommands } from './plugins';

export function buildProgram(): { program: Command; cli: Cli } {
  const program = new Command('neuralcleave')
    .description('A local-first gateway for an AI agent')
    .version(VERSION)
    .option('-c, --config <file>', 'the config file')
    .option('--json', 'print JSON in place of text')
    .exitOverride();
  const cli = new Cli(program);
  for (const add of [
    addConfigCommands,
    addDaemonCommands,
    addChatCommand,
    addDoctorCommand,
    addMemoryCommands,
    addPluginCommands,
    addChannelCommands,
    addPairCommands,
    addJobCommands,
    addNodeCommands,
    addBackupCommands,
  ]) {
    add(program, cli);
  }
  program
    .command('version')
    .description('print the version')
    .action(() => cli.show({ version: VERSION }, () => VERSION));
  return { program, cli };
}

/** Gives the exit status. */
export async function run(args: string[]): Promise<number> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => {});
  const { program, cli } = buildProgram();
  try {
    await addPluginsOwnCommands(program, cli, args);
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof Failed) return 1;
    console.error(`neuralcleave: ${(error as Error).message}`);
    return 1;
  } finally {
    await cli.close();
  }
}
