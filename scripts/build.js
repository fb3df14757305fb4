// Bundles the program into dist/dungeon.cjs and a part for each game, with V8 code caches beside them.
import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { cacheFolder } from '../bin/caches.js';
import { bundle } from './bundle/bundle.js';
import { bundleGames, deferring } from './bundle/games.js';
import { licences } from './licences.js';
import { pageTemplate } from './page.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');

// The bundle's `require`. These parts of Node take milliseconds to load, and a first frame needs none of them.
const lazily = (load) => (name) => {
  if (/^(node:)?process$/.test(name)) return process;
  const canWait = /^(node:)?(assert|child_process|readline|url|util|zlib)$/.test(name);
  return canWait ? new Proxy({}, { get: (_, key) => load(name)[key] }) : load(name);
};

const games = await bundleGames(root);
const { code, inputs } = await bundle(root, { entryPoints: ['src/cli/main.ts'] }, [deferring(root, games)]);
const opening = `(function (load, installedAt, compileGame) {'use strict';const require = (${lazily})(load);`;
const parts = [{ name: 'dungeon', source: `${opening}${code}\n})`, inputs }, ...games];

const caches = cacheFolder(dist);
rmSync(dist, { recursive: true, force: true });
mkdirSync(caches, { recursive: true });
for (const { name, source } of parts) {
  writeFileSync(join(dist, `${name}.cjs`), source);
  writeFileSync(join(caches, `${name}.source`), source);
}
writeFileSync(join(dist, 'page.html'), await pageTemplate(root));
writeFileSync(join(dist, 'LICENSES.txt'), licences(root, [...new Set(parts.flatMap((part) => part.inputs))]));

// One cache of everything is slower to load than one for each command that holds just the code it ran.
const warm = (command) => promisify(execFile)(process.execPath, [join(root, 'scripts', 'warm.cjs'), command]);
await Promise.all([...games.map(({ name }) => name), 'title'].map(warm));
