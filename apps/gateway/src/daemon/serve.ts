import { loadConfig } from '../config/load';
import type { Place } from '../config/place';
import { nameOfStores, storesPlace } from '../config/stores-place';
import { openGateway } from './gateway';
import { takeLock } from './lock';

export interface Listen {
  port?: number;
  bind?: string;
  project?: string;
}

/** Runs the gateway in this process until SIGTERM or SIGINT. A second signal ends it at once. */
export async function serve(
  place: Place,
  listen: Listen,
  onReady: (url: string) => void,
): Promise<void> {
  const config = loadConfig(place);
  config.gateway.port = listen.port ?? config.gateway.port;
  config.gateway.bind = listen.bind ?? config.gateway.bind;
  const lock = await takeLock(place.home);
  try {
    const { memory } = config;
    const stores = nameOfStores(storesPlace(config, place));
    if (memory.database_url) {
      const { joinDatabase } = await import('./shared-database');
      memory.database_url = await joinDatabase(memory.database_url, Boolean(memory.redis_url));
    }
    const gateway = await openGateway(config, {
      ...place,
      project: listen.project ?? place.project,
    });
    const { log } = gateway;
    const stopped = new Promise<void>((resolve) => {
      let signals = 0;
      const stop = (): void => (++signals > 1 ? process.exit(1) : resolve());
      process.on('SIGTERM', stop).on('SIGINT', stop);
    });

    lock.announce({ url: gateway.url, token: gateway.token, stores });
    onReady(gateway.url);
    gateway.runtime.start().catch((error) => log.error({ err: error }, 'jobs did not start'));
    await stopped;
    log.info('stopping');
    await gateway.close();
  } finally {
    lock.release();
  }
}
