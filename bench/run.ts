import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Suite, SuiteOptions } from './suite';

const SUITES = fs
  .readdirSync(new URL('suites', import.meta.url))
  .map((file) => basename(file, '.ts'));
const USAGE = `Usage: pnpm bench [SUITE...] [--sizes 1000,10000] [--rounds 21] [--data DIR]
                  [--model PROVIDER/MODEL] [--judge PROVIDER/MODEL]
Suites: ${SUITES.join(', ')}`;

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`"${text}" is not a whole number above 0.`);
  return Number(text);
}

function readArguments(): { names: string[]; flags: string[]; options: SuiteOptions } {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: {
        sizes: { type: 'string' },
        rounds: { type: 'string' },
        data: { type: 'string' },
        model: { type: 'string' },
        judge: { type: 'string' },
      },
    });
    const unknown = positionals.find((name) => !SUITES.includes(name));
    if (unknown) throw new Error(`There is no suite "${unknown}".`);
    const sizes = values.sizes?.split(',').map(count);
    const rounds = values.rounds === undefined ? undefined : count(values.rounds);
    return {
      names: positionals.length > 0 ? positionals : SUITES,
      flags: Object.entries(values).map(([name, value]) => `--${name}=${value}`),
      options: { ...values, sizes, rounds },
    };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { names, flags, options } = readArguments();
if (names.length === 1) {
  const processor = `${os.availableParallelism()} x ${os.cpus()[0]?.model}`;
  console.log(`\n## ${names[0]}\nNode ${process.version}, ${os.type()} ${os.arch()}, ${processor}`);
  const suite: Suite = await import(new URL(`suites/${names[0]}.ts`, import.meta.url).href);
  await suite.run(options);
} else {
  // In a process of its own, a suite is not charged for the memory of those before it.
  for (const name of names) {
    const args = [...process.execArgv, fileURLToPath(import.meta.url), name, ...flags];
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}
