import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import type { ChannelView } from '../server/routes/channels';
import { type Api, at } from './api';
import { type Cli, Failed, table, toList } from './cli';
import { checked } from './config';

const CONNECT_WAIT_MS = 15_000;

interface Settings {
  properties?: Record<string, { type?: string }>;
  required?: string[];
}

/** Every channel has these. */
const SHARED = { allow_from: { type: 'array' }, owners: { type: 'array' } };

export function addChannelCommands(program: Command, cli: Cli): void {
  const channels = program.command('channels').description('connect chat services');
  const show = (views: ChannelView[]): void =>
    cli.show({ channels: views }, () => table(views.map(rowOf), 'No channels.'));

  channels
    .command('list', { isDefault: true })
    .description('list them, with the state of each')
    .action(async () =>
      show((await cli.call<{ channels: ChannelView[] }>('GET', '/channels?all=true')).channels),
    );

  channels
    .command('add <id> [settings...]')
    .description('switch one on, with settings such as bot_token=ENV:TELEGRAM_TOKEN')
    .action(async (id: string, given: string[]) => {
      const { readChannelTable, writeChannelTable } = await import('../config/edit-table');
      const { configPath } = cli.place;
      const view = (): Promise<ChannelView> => cli.call('GET', at`/channels/${id}`);
      const schema: Settings = (await view()).config_schema;
      const own = { ...readChannelTable(configPath, id), enabled: true, ...read(given, schema) };
      const missing = schema.required?.filter((key) => !(key in own)) ?? [];
      if (missing.length > 0) {
        const example = missing
          .map((key) => `${key}=ENV:${`${id}_${key}`.toUpperCase()}`)
          .join(' ');
        throw new Error(
          `${id} needs ${missing.join(' and ')}: neuralcleave channels add ${id} ${example}`,
        );
      }
      writeChannelTable(configPath, id, own);

      await reload(await cli.api());
      let state = await view();
      if (await cli.daemon()) {
        const deadline = Date.now() + CONNECT_WAIT_MS;
        while (!state.connected && !state.standby && !state.error && Date.now() < deadline) {
          state = await sleep(100).then(view);
        }
      } else if (!state.error) console.error('It connects when the gateway starts.');
      show([state]);
      if (state.error) throw new Failed();
    });

  channels
    .command('remove <id>')
    .description('switch one off; its settings and pairings stay')
    .action(async (id: string) => {
      const { readChannelTable, writeChannelTable } = await import('../config/edit-table');
      const { configPath } = cli.place;
      await checked(cli.place);
      const own = readChannelTable(configPath, id);
      if (!own) throw new Error(`${configPath} has no [channels.${id}].`);
      writeChannelTable(configPath, id, { ...own, enabled: false });
      await reload(await cli.daemon());
      cli.show({ removed: id }, () => `${id} is off. Its settings stay in ${configPath}`);
    });
}

async function reload(api: Api | undefined): Promise<void> {
  const answer = await api?.call<{ differing_replicas?: number }>('POST', '/channels/reload');
  if (!answer?.differing_replicas) return;
  console.error(
    `Other replicas (${answer.differing_replicas}) still go by a config that differs. Make the same change there.`,
  );
}

function rowOf({ channel_id, enabled, connected, standby, error, waiting }: ChannelView): string[] {
  const unconnected = standby ? 'standby' : enabled ? 'not connected' : 'off';
  const state = connected ? 'connected' : unconnected;
  return [channel_id, state, error ?? (waiting > 0 ? `${waiting} messages wait to be sent` : '')];
}

function read(settings: string[], schema: Settings): Record<string, unknown> {
  const known: Settings['properties'] = { ...schema.properties, ...SHARED };
  const entries = settings.map((setting) => {
    const [, key = '', value = ''] = /^([\w-]+)=(.*)$/s.exec(setting) ?? [];
    // What was typed may be a token, so it is not repeated.
    if (!key) throw new Error('Give each setting as KEY=VALUE.');
    if (schema.properties && !Object.hasOwn(known, key)) {
      throw new Error(`There is no setting ${key}. Settings: ${Object.keys(known).join(', ')}.`);
    }
    return [key, convert(key, value, known[key]?.type)];
  });
  return Object.fromEntries(entries);
}

function convert(key: string, text: string, type: string | undefined): unknown {
  if (type === 'array') return toList(text);
  if (type === 'boolean') {
    if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
    throw new Error(`${key} must be true or false.`);
  }
  if (type !== 'integer' && type !== 'number') return text;
  if (/^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new Error(`${key} must be a number.`);
}
