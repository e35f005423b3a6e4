import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const REPORT_MEMORY = fileURLToPath(new URL('report-memory.cjs', import.meta.url));
const BASELINE: Command = { name: 'node -e 0', args: () => ['-e', '0'] };

export interface Command {
  name: string;
  /** Node's arguments. `run` differs each time, so that a write is never a mere repeat. */
  args: (run: number) => string[];
}

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export interface Measurement<C extends Command> {
  command: C;
  medianMs: number;
  /** The median as a multiple of that of `node -e 0`. */
  ratio: number;
  peakMb: number;
}

function checked(result: SpawnSyncReturns<Buffer>, command: string[]): SpawnSyncReturns<Buffer> {
  if (result.error) throw result.error;
  if (result.status === 0) return result;
  throw new Error(`${command.join(' ')} failed:\n${result.stdout}${result.stderr}`);
}

/** Runs Node to its end and returns its stdout. A failure throws, so it is never timed. */
export function runNode(args: string[], place: Place): string {
  const result = spawnSync(process.execPath, args, { ...place, maxBuffer: 2 ** 30 });
  return checked(result, ['node', ...args]).stdout.toString();
}

/**
 * A small shell starts and times the program. As a child of this larger process, it would take
 * longer to fork, which flatters a ratio, and on Linux begin with our peak of memory.
 */
function runInShell(command: string[], place: Place): { ms: number; report: string } {
  const script = 'TIMEFORMAT=%3R; { time "$@" 2>&5; } 5>&2 2>&4';
  const result = spawnSync('bash', ['--norc', '-c', script, 'bash', ...command], {
    ...place,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 2 ** 30,
  });
  const [, , , report, seconds] = checked(result, command).output;
  // Three decimals without their separator, which follows the locale, are milliseconds.
  return { ms: Number(String(seconds).replace(/\D/g, '')), report: String(report) };
}

export function timeMs(args: string[], place: Place, program = process.execPath): number {
  return runInShell([program, ...args], place).ms;
}

export function weigh(args: string[], place: Place): { ms: number; peakMb: number } {
  const { ms, report } = runInShell([process.execPath, '--require', REPORT_MEMORY, ...args], place);
  return { ms, peakMb: (Number(report) * 1024) / 1e6 };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const [low = Number.NaN, high = Number.NaN] = [
    sorted[(sorted.length - 1) >> 1],
    sorted[sorted.length >> 1],
  ];
  return (low + high) / 2;
}

/**
 * Times whole processes. The commands and the baseline take turns, so that a slow spell of the
 * machine weighs on all alike. One untimed round comes first, and memory is read in one more.
 */
export function measure<C extends Command>(
  commands: C[],
  place: Place,
  rounds: number,
): { baselineMs: number; measurements: Measurement<C>[] } {
  const all = [BASELINE, ...commands];
  for (const { args } of all) runNode(args(0), place);
  const times = Array.from({ length: rounds }, (_, round) =>
    all.map(({ args }) => timeMs(args(round + 1), place)),
  );
  const medianAt = (column: number): number => median(times.map((row) => row[column] as number));

  const baselineMs = medianAt(0);
  const measurements = commands.map((command, at) => ({
    command,
    medianMs: medianAt(at + 1),
    ratio: medianAt(at + 1) / baselineMs,
    peakMb: weigh(command.args(rounds + 1), place).peakMb,
  }));
  return { baselineMs, measurements };
}
