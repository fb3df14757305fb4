// Bundles the program into dist/dungeon.cjs, with V8 code caches beside it.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import codePages from 'iconv-lite/encodings/sbcs-data-generated.js';
import { cacheFolder } from '../bin/caches.js';
import { licences } from './licences.js';
import { pageTemplate } from './page.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');

// The game draws cells straight into blessed's screen. Its other widgets need packages that do not bundle, and its
// table of colours is slow to load and goes unused. So does play-sound's search for a player. Of the two
// libraries that read text, only the parts for Unicode and Windows-1252 are used.
const STAND_INS = [
  [/blessed[\\/]lib[\\/](blessed|gpmclient|widgets[\\/](?!screen|node)[\w-]+)\.js$/, '{}'],
  [/blessed[\\/]lib[\\/]colors\.js$/, '{ reduce: (colour) => colour }'],
  [/find-exec[\\/]index\.js$/, '() => null'],
  [/iconv-lite[\\/](encodings[\\/](dbcs-\w+|utf7|utf32)|lib[\\/]streams)\.js$/, '() => ({})'],
  [/iconv-lite[\\/]encodings[\\/]sbcs-data\.js$/, '{}'],
  [/iconv-lite[\\/]encodings[\\/]sbcs-data-generated\.js$/, JSON.stringify({ windows1252: codePages.windows1252 })],
  [/encoding-japanese[\\/](package\.json|src[\\/](encoding-convert|sjis-ext|[\w-]+-table)\.js)$/, '{}'],
];
const onlyWhatIsUsed = {
  name: 'only-what-is-used',
  setup: (bundle) =>
    bundle.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const standIn = STAND_INS.find(([pattern]) => pattern.test(path));
      return standIn && { contents: `module.exports = ${standIn[1]};` };
    }),
};

// Painted art is worked out from shapes at every tile size, which would cost a launch several milliseconds.
const artInAdvance = {
  name: 'art-in-advance',
  setup: (bundle) =>
    bundle.onLoad({ filter: /games[\\/](play|descent)[\\/]screen[\\/]art\.ts$/ }, async ({ path }) => {
      const alone = await build({ entryPoints: [path], bundle: true, write: false, format: 'esm' });
      const { art } = await import(`data:text/javascript,${encodeURIComponent(alone.outputFiles[0].text)}`);
      return { contents: `export const art = () => JSON.parse(${JSON.stringify(JSON.stringify(art()))});` };
    }),
};

// The bundle's `require`. These parts of Node take milliseconds to load, and a first frame needs none of them.
const lazily = (load) => (name) =>
  /^(node:)?(assert|child_process|readline|zlib)$/.test(name)
    ? new Proxy({}, { get: (_, key) => load(name)[key] })
    : load(name);

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['src/cli/main.ts'],
  bundle: true,
  write: false,
  metafile: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // The UMD build of jsonc-parser hides its imports from the bundler.
  mainFields: ['module', 'main'],
  minify: true,
  // A tagged template would keep its characters raw, and the escaping below would change what it says.
  // The launcher's script has no module loader, so Node's own modules come through `require`.
  supported: { 'template-literal': false, 'dynamic-import': false },
  legalComments: 'none',
  logLevel: 'error',
  define: { PACKAGE_ROOT: 'installedAt', 'import.meta.url': 'undefined' },
  plugins: [onlyWhatIsUsed, artInAdvance],
});

// Pure ASCII lets the launcher skip UTF-8 decoding. esbuild leaves other characters only in regular expressions.
const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
const code = outputFiles[0].text.replace(/[\u0080-\uffff]/g, escape);
const source = `(function (load, installedAt) {'use strict';const require = (${lazily})(load);${code}\n})`;

const caches = cacheFolder(dist);
rmSync(dist, { recursive: true, force: true });
mkdirSync(caches, { recursive: true });
writeFileSync(join(dist, 'dungeon.cjs'), source);
writeFileSync(join(caches, 'source'), source);
writeFileSync(join(dist, 'page.html'), await pageTemplate(root));
writeFileSync(join(dist, 'LICENSES.txt'), licences(root, Object.keys(metafile.inputs)));

// One cache of everything is slower to load than one for each command that holds just the code it ran.
const games = readdirSync(join(root, 'src', 'games')).filter((name) => !name.includes('.'));
const warm = (command) => promisify(execFile)(process.execPath, [join(root, 'scripts', 'warm.cjs'), command]);
await Promise.all([...games, 'title'].map(warm));
