import { type Node, namespaceOf } from '@nc/runtime';
import * as z from 'zod';
import type { App, Context } from '../context';
import { named } from '../shapes';

const namespaceView = z.object({
  namespace: z.string(),
  count: z.number(),
  max_entries: z.number().nullable(),
  utilization: z.number().nullable(),
});
export const namespaceMap = z.record(z.string(), z.string());

export function namespacesOf(nodes: Node[]): Record<string, string> {
  return Object.fromEntries(nodes.map((node) => [node.name, namespaceOf(node)]));
}

export function nodeMemoryRoutes(app: App, { runtime: { nodes } }: Context): void {
  async function namespaceViewOf(node: Node): Promise<z.output<typeof namespaceView>> {
    const { namespace, count, maxEntries } = await nodes.namespaceStats(node);
    return {
      namespace,
      count,
      max_entries: maxEntries,
      utilization: maxEntries && count / maxEntries,
    };
  }

  app.get(
    '/orchestrator/nodes/:name/memory',
    {
      schema: {
        summary: "The size of a sub-agent's memory",
        params: named,
        response: {
          200: z.object({
            node: z.string(),
            memory_namespace: z.string(),
            configured_namespace: z.string(),
            stats: namespaceView,
          }),
        },
      },
    },
    async ({ params }) => {
      const node = nodes.get(params.name);
      return {
        node: node.name,
        memory_namespace: namespaceOf(node),
        configured_namespace: node.memoryNamespace,
        stats: await namespaceViewOf(node),
      };
    },
  );

  app.delete(
    '/orchestrator/nodes/:name/memory',
    {
      schema: {
        summary: "Clear a sub-agent's memory",
        params: named,
        response: {
          200: z.object({ node: z.string(), namespace: z.string(), cleared: z.number() }),
        },
      },
    },
    async ({ params }) => {
      const node = nodes.get(params.name);
      return {
        node: node.name,
        namespace: namespaceOf(node),
        cleared: await nodes.clearMemory(node),
      };
    },
  );

  app.get(
    '/orchestrator/namespaces',
    {
      schema: {
        summary: "Each sub-agent's namespace, and its size",
        response: {
          200: z.object({
            namespaces: namespaceMap,
            memory_stats: z.object({
              namespace_count: z.number(),
              total_entries: z.number(),
              namespaces: z.array(namespaceView),
            }),
          }),
        },
      },
    },
    async () => {
      const distinct = new Map(nodes.list().map((node) => [namespaceOf(node), node]));
      const views = await Promise.all([...distinct.values()].map(namespaceViewOf));
      const total_entries = views.reduce((sum, { count }) => sum + count, 0);
      return {
        namespaces: namespacesOf(nodes.list()),
        memory_stats: { namespace_count: views.length, total_entries, namespaces: views },
      };
    },
  );
}
