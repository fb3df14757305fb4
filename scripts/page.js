// The template of an exported replay: src/web/page.html with its style and its player inside it.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { licences } from './licences.js';

export async function pageTemplate(root) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['src/web/style.css', 'src/web/main.ts'],
    outdir: 'dist',
    bundle: true,
    write: false,
    metafile: true,
    minify: true,
    target: 'es2022',
    legalComments: 'none',
    logLevel: 'error',
  });
  const made = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text.trim();
  const player = made('.js');
  const notices = [readFileSync(join(root, 'LICENSE'), 'utf8'), licences(root, Object.keys(metafile.inputs))];
  return (
    readFileSync(join(root, 'src', 'web', 'page.html'), 'utf8')
      // The page's policy lets this one script run, and nothing be fetched.
      .replace('PLAYER_HASH', `sha256-${createHash('sha256').update(player).digest('base64')}`)
      .replace('<!--style-->', () => `<style>${made('.css')}</style>`)
      .replace('<!--player-->', () => `<script>${player}</script>\n<!--\n${notices.join('\n')}-->`)
  );
}
