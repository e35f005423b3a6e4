import { randomUUID } from 'node:crypto';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyBaseLogger, LogController } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { readBodiesAsJson } from './bodies';
import type { App, Context } from './context';
import { describeApi, openApiRoute } from './docs';
import { sendError } from './errors';
import { addGuards, SOCKET_PROTOCOL } from './guards';
import { openAiRoutes } from './openai/routes';
import { pageRoutes } from './pages';
import { approvalRoutes } from './routes/approvals';
import { channelRoutes } from './routes/channels';
import { chatRoutes } from './routes/chat';
import { commandRoutes } from './routes/commands';
import { jobRoutes } from './routes/jobs';
import { memoryRoutes } from './routes/memory';
import { documentRoutes } from './routes/memory-documents';
import { memoryUpkeepRoutes } from './routes/memory-upkeep';
import { metricsRoutes } from './routes/metrics';
import { modelRoutes } from './routes/models';
import { nodeMemoryRoutes } from './routes/node-memory';
import { nodeRoutes } from './routes/nodes';
import { orchestratorRoutes } from './routes/orchestrator';
import { pairingRoutes } from './routes/pairings';
import { forwardToPlugins } from './routes/plugin-routes';
import { pluginRoutes } from './routes/plugins';
import { pushRoutes } from './routes/push';
import { sessionRoutes } from './routes/sessions';
import { settingsRoutes } from './routes/settings';
import { healthRoute, statusRoutes } from './routes/status';
import { voiceRoutes } from './routes/voice';
import { chatSocket } from './sockets/chat';
import { pluginSockets } from './sockets/plugin-sockets';
import { Sockets } from './sockets/sockets';

const API_GROUPS = {
  status: statusRoutes,
  chat: chatRoutes,
  sessions: sessionRoutes,
  approvals: approvalRoutes,
  memory: memoryRoutes,
  documents: documentRoutes,
  'memory upkeep': memoryUpkeepRoutes,
  channels: channelRoutes,
  pairings: pairingRoutes,
  voice: voiceRoutes,
  push: pushRoutes,
  plugins: pluginRoutes,
  commands: commandRoutes,
  'sub-agents': nodeRoutes,
  orchestrator: orchestratorRoutes,
  'sub-agent memory': nodeMemoryRoutes,
  jobs: jobRoutes,
  settings: settingsRoutes,
  models: modelRoutes,
  metrics: metricsRoutes,
};

interface Parts extends Omit<Context, 'sockets' | 'isClosing'> {
  token: string;
  log: FastifyBaseLogger;
}

export async function buildApp({
  token,
  log,
  ...parts
}: Parts): Promise<{ app: App; close(): Promise<void> }> {
  const limits = parts.config.gateway;
  const context: Context = { ...parts, sockets: new Sockets(limits), isClosing: false };
  const app: App = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    bodyLimit: limits.max_body_bytes,
    requestTimeout: 120_000,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 2000 },
    // Given here, they keep Fastify from loading Ajv. Its types know only JSON Schema.
    schemaController: {
      compilersFactory: {
        buildValidator: () => validatorCompiler as never,
        buildSerializer: () => serializerCompiler as never,
      },
    },
    frameworkErrors: (error, request, reply) => sendError(error, request, reply, limits),
  });
  app.setErrorHandler((error, request, reply) => sendError(error, request, reply, limits));
  readBodiesAsJson(app);
  app.addHook('onResponse', (request, reply, done) => {
    // The query is left out, since it may hold what someone searched for.
    const fields = {
      method: request.method,
      path: request.url.split('?')[0],
      status: reply.statusCode,
    };
    const level = request.routeOptions.config.isStatic ? 'debug' : 'info';
    request.log[level]({ ...fields, ms: Math.round(reply.elapsedTime) }, 'request');
    done();
  });

  await app.register(websocket, {
    options: {
      maxPayload: limits.max_frame_bytes,
      handleProtocols: (offered) => offered.has(SOCKET_PROTOCOL) && SOCKET_PROTOCOL,
    },
    // ws has begun to close the socket, with a code that tells the client why.
    errorHandler: (error, _socket, request) => request.log.warn(error.message),
  });
  const checkRate = await addGuards(app, context, token);
  if (context.runtime.readiness.isShared) {
    // Cut off, it could be serving under settings that the others have changed.
    app.addHook('onRequest', async ({ routeOptions: { config } }) => {
      if (!config.isStatic) context.runtime.readiness.check();
    });
  }
  await describeApi(app);

  healthRoute(app, context);
  pageRoutes(app);
  openApiRoute(app, context);
  chatSocket(app, context, checkRate);
  pluginSockets(app, context, checkRate);
  openAiRoutes(app, context);
  for (const [tag, addRoutes] of Object.entries(API_GROUPS)) {
    const group = async (scope: App): Promise<void> => {
      scope.addHook('onRoute', ({ schema }) => {
        if (schema) schema.tags = [tag];
      });
      addRoutes(scope, context);
    };
    app.register(group, { prefix: '/api/v1' });
  }
  app.register(async (scope: App) => forwardToPlugins(scope, context));
  return { app, close: () => close(app, context) };
}

async function close(app: App, context: Context): Promise<void> {
  const { runtime, sockets, config } = context;
  const graceMs = config.gateway.shutdown_timeout_seconds * 1000;
  context.isClosing = true;
  const cutOff = setTimeout(() => app.server.closeAllConnections(), graceMs + 1000);
  await runtime.drain(graceMs);
  await sockets.closeAll();
  // Node leaves a connection open if it falls idle after the server has closed.
  const sweep = setInterval(() => app.server.closeIdleConnections(), 20);
  await app.close();
  clearInterval(sweep);
  clearTimeout(cutOff);
  await runtime.close();
}
