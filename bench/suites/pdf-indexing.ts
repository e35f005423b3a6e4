import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { cleo, financeBenchIn } from '../financebench';
import { median, timeMs } from '../process-timer';
import { CLI, withSeededProject } from '../scratch-project';
import { printTable, type SuiteOptions, targetCell } from '../suite';

/** A multiple of what pdftotext takes. Start-up outweighs the work on a short PDF. */
const TARGET = { times: 10, fromPages: 100 };

export async function run({ data, rounds = 7 }: SuiteOptions): Promise<void> {
  const folder = financeBenchIn(data);
  if (!folder) return;
  if (spawnSync('pdftotext', ['-v']).error) {
    console.log('Skipped: pdftotext, from Poppler, is not installed.');
    return;
  }
  const rows = await withSeededProject(0, (place) =>
    fs.readdirSync(join(folder, 'pdfs')).map((name) => {
      const pdf = resolve(folder, 'pdfs', name);
      const add = ['docs', 'add', pdf];
      const pages = cleo<{ documents: { pages: number }[] }>(add, place).documents[0]?.pages ?? 0;
      const times = Array.from({ length: rounds }, () => {
        fs.rmSync(join(place.cwd, '.cleo', '.cache'), { recursive: true, force: true });
        const theirs = timeMs([pdf, 'out.txt'], place, 'pdftotext');
        return { theirs, ours: timeMs([CLI, ...add], place) };
      });
      const theirs = median(times.map((time) => time.theirs));
      const ours = median(times.map((time) => time.ours));
      const target = targetCell(
        ours / theirs,
        pages >= TARGET.fromPages ? TARGET.times : undefined,
      );
      return [
        name,
        String(pages),
        theirs.toFixed(0),
        ours.toFixed(0),
        (ours / theirs).toFixed(1),
        target,
      ];
    }),
  );
  console.log(`\nWhole processes, taking turns, with no cache: medians of ${rounds} runs\n`);
  printTable([['PDF', 'pages', 'pdftotext ms', 'docs add ms', 'ratio', 'target'], ...rows]);
}
