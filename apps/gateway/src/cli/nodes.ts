import type { Command } from 'commander';
import type { NodeView } from '../server/routes/nodes';
import type { OrchestratorStatus } from '../server/routes/orchestrator';
import { at } from './api';
import { type Cli, table, toList, toNumber } from './cli';

export function addNodeCommands(program: Command, cli: Cli): void {
  const nodes = program.command('orchestrate').description('manage sub-agents');

  nodes
    .command('list', { isDefault: true })
    .description('list them')
    .action(async () => {
      const all = await cli.call<{ nodes: NodeView[] }>('GET', '/orchestrator/nodes');
      cli.show(all, () =>
        table(all.nodes.map(rowOf), 'No sub-agents. The main agent takes everything.'),
      );
    });

  nodes
    .command('add <name>')
    .description('add one, in place of any of the same name')
    .option('--model <model>', 'a provider or provider/model')
    .option('--instructions <text>', 'added to its system prompt')
    .option('--task-types <types>', 'separated by commas', toList)
    .option('--keywords <words>', 'separated by commas', toList)
    .option('--channels <patterns>', 'separated by commas; * matches anything', toList)
    .option('--priority <number>', 'the highest wins', toNumber)
    .option('--max-concurrent <count>', 'turns at once', toNumber)
    .option('--namespace <name>', 'of its memory')
    .action(async (name, options) => {
      const added = await cli.call<{ node: NodeView }>('POST', '/orchestrator/nodes', {
        name,
        model_override: options.model,
        instructions: options.instructions,
        task_types: options.taskTypes,
        routing_keywords: options.keywords,
        channel_patterns: options.channels,
        priority: options.priority,
        max_concurrent: options.maxConcurrent,
        memory_namespace: options.namespace,
      });
      cli.show(added, ({ node }) => table([rowOf(node)], ''));
    });

  nodes
    .command('remove <name>')
    .description('remove one; its memory stays')
    .action(async (name) =>
      cli.show(await cli.call('DELETE', at`/orchestrator/nodes/${name}`), () => 'Removed.'),
    );

  nodes
    .command('route <message...>')
    .description('have the eligible one answer')
    .option('--task-type <type>', 'the task type', 'general')
    .action(async (words: string[], { taskType }) => {
      const body = { content: words.join(' '), task_type: taskType, timeout: 280 };
      const result = await cli.call<{ node_name: string; content: string }>(
        'POST',
        '/orchestrator/route',
        body,
      );
      cli.show(result, ({ node_name, content }) => `[${node_name}] ${content}`);
    });

  nodes
    .command('status')
    .description('show what each has done since the gateway started')
    .action(async () => {
      const status = await cli.call<OrchestratorStatus>('GET', '/orchestrator/status');
      const rows = status.nodes.map(({ name, tasks_handled, errors, running }) => [
        name,
        `${tasks_handled} done`,
        `${errors} failed`,
        `${running} running`,
      ]);
      cli.show(status, () => table(rows, 'No sub-agents.'));
    });
}

function rowOf(node: NodeView): string[] {
  const filters = [...node.task_types, ...node.routing_keywords, ...node.channel_patterns];
  const takes = node.enabled ? filters.join(', ') || 'everything' : 'disabled';
  return [node.name, `priority ${node.priority}`, node.model_override ?? 'routed', takes];
}
