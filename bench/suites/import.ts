import fs from 'node:fs';
import { join } from 'node:path';
import { SOURCES, writeSource } from '../import-sources';
import { median, type Place, runNode, timeMs, weigh } from '../process-timer';
import { CLI, withSeededProject } from '../scratch-project';
import { printTable, type SuiteOptions, targetCell } from '../suite';

/** By number of tasks: multiples of `node -e 0`. */
const TARGETS: Record<number, number> = { 10000: 60, 100000: 12 * 60 };
const BASELINE_RUNS = 5;

type Format = keyof typeof SOURCES;

function baselineTimes(place: Place): number[] {
  return Array.from({ length: BASELINE_RUNS }, () => timeMs(['-e', '0'], place));
}

/** An import is long enough to need no untimed round, and to be weighed in the same run. */
function importOnce(path: string, place: Place): { ms: number; mb: number; baselines: number[] } {
  fs.rmSync(join(place.cwd, '.cleo'), { recursive: true });
  runNode([CLI, 'init', 'bench'], place);
  const before = baselineTimes(place);
  const { ms, peakMb: mb } = weigh([CLI, 'import', path], place);
  return { ms, mb, baselines: [...before, ...baselineTimes(place)] };
}

function rowFor(format: Format, size: number, rounds: number): Promise<string[]> {
  return withSeededProject(0, (place) => {
    const path = writeSource(format, place.cwd, size);
    const runs = Array.from({ length: rounds }, () => importOnce(path, place));
    const baselineMs = median(runs.flatMap(({ baselines }) => baselines));
    const ratio = median(runs.map(({ ms }) => ms)) / baselineMs;
    const { lastTaskNumber } = JSON.parse(
      fs.readFileSync(join(place.cwd, '.cleo', 'todo.json'), 'utf8'),
    )._meta;
    if (lastTaskNumber !== size) throw new Error(`${format}: ${lastTaskNumber} tasks arrived.`);
    // What follows an import is the same for every format.
    const later = [
      ['list', '--limit', '1'],
      ['import', path],
    ].map((args) =>
      format === 'beads' ? (timeMs([CLI, ...args], place) / baselineMs).toFixed(0) : '',
    );
    return [
      format,
      baselineMs.toFixed(1),
      (ratio * baselineMs).toFixed(0),
      ratio.toFixed(0),
      targetCell(ratio, TARGETS[size]),
      Math.max(...runs.map(({ mb }) => mb)).toFixed(0),
      ...later,
    ];
  });
}

export async function run({ sizes = [10_000, 100_000], rounds }: SuiteOptions): Promise<void> {
  for (const size of sizes) {
    const count = rounds ?? (size > 10_000 ? 1 : 5);
    const rows: string[][] = [];
    for (const format of Object.keys(SOURCES) as Format[])
      rows.push(await rowFor(format, size, count));
    console.log(`\n${size.toLocaleString('en')} tasks: medians of ${count} runs\n`);
    const header = ['format', 'node -e 0, ms', 'ms', 'x node -e 0', 'target', 'peak MB'];
    printTable([[...header, 'first read, x', 'import again, x'], ...rows]);
  }
}
