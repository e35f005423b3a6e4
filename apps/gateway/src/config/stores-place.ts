import { join } from 'node:path';
import type { Place } from './place';
import { runtimeOptions } from './runtime-options';
import type { Config } from './schema';

export interface StoresPlace {
  home: string;
  /** Of the memories, unless there is a `databaseUrl`. */
  path: string;
  databaseUrl: string | undefined;
}

export function storesPlace(config: Config, place: Place): StoresPlace {
  const { path = join(place.home, 'memory.db'), databaseUrl } =
    runtimeOptions(config, place).memory ?? {};
  return { home: place.home, path, databaseUrl };
}

/** With no password in it. */
export function nameOfStores({ path, databaseUrl }: StoresPlace): string {
  if (!databaseUrl) return `SQLite (${path})`;
  return `PostgreSQL (${databaseUrl.replace(/^.*@|^.*?\/\//, '').replace(/\?.*/, '')})`;
}
