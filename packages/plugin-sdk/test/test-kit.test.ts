import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { AgentError, defineCommand, definePlugin, defineRoute, defineTool, z } from '../src/index';
import { testPlugin } from '../src/testing/index';

const onUnload = vi.fn();
const counter = definePlugin({
  name: 'counter',
  config: z.object({ step: z.int().default(1) }),
  tools: ({ config, storage }) => [
    defineTool({
      name: 'count',
      description: 'Counts on.',
      input: z.object({ times: z.int().default(1) }),
      risky: ({ times }) => times > 9,
      run: ({ times }) => storage.update<number>('n', (n = 0) => n + times * config.step),
    }),
    defineTool({
      name: 'note',
      description: 'Remembers.',
      input: z.object({ content: z.string() }),
      permissions: ['notes'],
      run: async (note, { memory }) => (await memory.remember(note)).id,
    }),
  ],
  jobs: (host) => [
    {
      name: 'report',
      cron: '0 9 * * *',
      run: async () => host.send(await host.agent.turn({ text: 'Report' })),
    },
  ],
  routes: [
    defineRoute({
      method: 'GET',
      path: '/items/:id',
      summary: 'One',
      handle: ({ params }) => params,
    }),
    defineRoute({ method: 'GET', path: '/items/all', summary: 'All', handle: () => undefined }),
    defineRoute({
      method: 'POST',
      path: '/items',
      summary: 'Add',
      body: z.object({ size: z.int() }),
      handle: async ({ body, request }) => ({ ...body, raw: await request.text() }),
    }),
  ],
  commands: [
    defineCommand({
      name: 'counter say',
      description: 'Prints.',
      input: z.object({ word: z.string() }),
      run: ({ word }, { print }) => print(word),
    }),
  ],
  onLoad: ({ log }) => log.info('ready'),
  onUnload,
});

const count = (times) => ({ toolCalls: [{ name: 'count', arguments: { times } }] });

test('a scripted model calls the tools through the real checks', async () => {
  const kit = await testPlugin(counter, {
    config: { step: 2 },
    model: [count(3), count('many'), count(10), ({ results }) => `It is ${results[0].output}.`],
  });
  const { text, results } = await kit.chat('Count');
  expect(text).toBe('It is 6.');
  expect(results[1].output).toMatch(/^Invalid arguments for count: times/);
  expect(results[2]).toMatchObject({ isError: true, output: 'The owner denied this call.' });
  await expect(kit.chat('More')).rejects.toThrow('no answer left');

  await kit.unload();
  expect(onUnload).toHaveBeenCalled();
  expect(fs.existsSync(kit.dataDir)).toBe(false);

  const guest = { id: 'irc:guest', isOwner: false };
  const again = await testPlugin(counter, {
    storage: kit.storage,
    approve: () => true,
    principal: guest,
  });
  expect((await again.tools.call('count', { times: 10 })).output).toBe('16');
  expect(again.tools.list().map(({ name }) => name)).toEqual(['count']);
  await again.unload();
});

test('jobs, routes, commands, memory and the log', async () => {
  const kit = await testPlugin(counter, { model: ['All quiet.'] });
  await kit.runJob('report');
  expect(kit.sent).toMatchObject([{ text: 'All quiet.' }]);
  expect(await kit.runCommand('counter say', { word: 'hi' })).toEqual(['hi']);
  await kit.tools.call('note', { content: 'Oak is heavy' });
  expect(await kit.memory.recall('oak')).toMatchObject([{ content: 'Oak is heavy' }]);
  expect(kit.logs).toEqual(['ready']);

  expect(await (await kit.fetch('/items/a%2Fb')).json()).toEqual({ id: 'a/b' });
  expect((await kit.fetch('/items/all')).status).toBe(204);
  expect((await kit.fetch('/items/')).status).toBe(404);
  const post = (body) => kit.fetch('/items', { method: 'POST', body });
  expect(await (await post('{ "size": 1 }')).json()).toEqual({ size: 1, raw: '{ "size": 1 }' });
  await expect(post('{"size":"big"}')).rejects.toThrow(AgentError);
  await expect(post('{')).rejects.toThrow('not JSON');
  await kit.unload();
});

test('sockets, observers and granted permissions', async () => {
  const plugin = definePlugin({
    name: 'relay',
    tools: [
      defineTool({
        name: 'may',
        description: 'Asks.',
        input: z.object({}),
        permissions: ['read'],
        run: (_, { tools }) => [tools.permits('read'), tools.permits('write')],
      }),
    ],
    sockets: (host) => [
      {
        path: '/ws/relay',
        open(peer) {
          host.add({
            observers: [{ name: 'relay', toolCalled: (call) => peer.send(call.result) }],
          });
        },
        receive: (text, peer) => peer.send({ text }),
      },
    ],
  });
  const principal = { id: 'irc:guest', isOwner: false };
  const kit = await testPlugin(plugin, { principal, permissions: ['read'] });
  const socket = kit.connect('/ws/relay');
  await socket.send('hi');
  await kit.tools.call('may');
  expect(socket.frames).toMatchObject([{ text: 'hi' }, { output: '[true,false]' }]);
  await kit.unload();
});

test.each([
  [{ name: 'bare' }, 'definePlugin'],
  [definePlugin({ name: 'two words' }), 'name: must be'],
  [
    definePlugin({
      name: 'flat',
      tools: [{ name: 't', description: 'T', input: z.string(), run() {} }],
    }),
    'must be an object',
  ],
  [
    definePlugin({
      name: 'curly',
      routes: [{ method: 'GET', path: '/a/{id}', summary: 'A', handle() {} }],
    }),
    'write a parameter as :id',
  ],
])('a malformed plugin is refused (%#)', async (plugin, message) => {
  await expect(testPlugin(plugin)).rejects.toThrow(message);
});
