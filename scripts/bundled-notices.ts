import fs from 'node:fs';
import { dirname, join } from 'node:path';

interface Build {
  initialOptions: { metafile?: boolean };
  onEnd(callback: (result: { metafile?: { inputs: object } }) => void): void;
}

/** An esbuild plugin that writes the licences of the packages in a bundle, as they require. */
export function bundledNotices(file: string): { name: string; setup(build: Build): void } {
  return {
    name: 'bundled-notices',
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
          (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
        );
        fs.mkdirSync(dirname(file), { recursive: true });
        fs.writeFileSync(file, [...new Set(folders)].map(noticeOf).sort().join('\n\n'));
      });
    },
  };
}

function noticeOf(folder: string): string {
  const read = (name: string): string => fs.readFileSync(join(folder, name), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = fs.readdirSync(folder).filter((each) => /^licen[cs]e/i.test(each));
  return [`${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
}
