import { cpSync } from 'node:fs';
import { build } from 'esbuild';
import { defineConfig } from 'tsup';
import { bundledNotices } from '../../scripts/bundled-notices';

/** The API viewers are served from the gateway itself, so their files ship with it. */
const VIEWER_FILES = [
  'swagger-ui-dist/swagger-ui-bundle.js',
  'swagger-ui-dist/swagger-ui-bundle.js.LICENSE.txt',
  'swagger-ui-dist/swagger-ui.css',
  'swagger-ui-dist/LICENSE',
  'redoc/bundles/redoc.standalone.js',
  'redoc/bundles/redoc.standalone.js.LICENSE.txt',
  'redoc/LICENSE',
];

export default defineConfig({
  entry: ['src/neuralcleave.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  publicDir: 'public',
  async onSuccess() {
    for (const file of VIEWER_FILES) cpSync(`node_modules/${file}`, `dist/assets/${file}`);
    await build({
      entryPoints: { main: 'web/main.tsx', styles: 'web/styles/index.css' },
      outdir: 'dist/assets/web',
      bundle: true,
      splitting: true,
      minify: true,
      format: 'esm',
      target: 'es2023',
      plugins: [bundledNotices('dist/NOTICES.txt')],
    });
  },
});
