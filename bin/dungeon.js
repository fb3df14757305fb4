#!/usr/bin/env node
// CommonJS with a V8 code cache, because the ES module loader and a fresh compile would double the time to start.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');
const { cacheFolder } = require('./caches.js');

const dist = join(__dirname, '..', 'dist');
const filename = join(dist, 'dungeon.cjs');

function read(path) {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** Each game has a cache of its own. With none, the bundle is compiled as usual. */
function cacheFor(source) {
  const folder = cacheFolder(dist);
  if (!read(join(folder, 'source'))?.equals(source)) return undefined;
  const [, command = 'title'] = /^([a-z]+)$/.exec(process.argv[2] ?? '') ?? [];
  return read(join(folder, `${command}.cache`)) ?? read(join(folder, 'play.cache'));
}

const source = read(filename);
if (source) {
  const cachedData = cacheFor(source);
  new Script(source.toString('latin1'), { filename, cachedData }).runInThisContext()(require, join(__dirname, '..'));
} else {
  console.error('dungeon is not built yet. Run `npm start`, or `npm ci && npm run build`.');
  process.exitCode = 1;
}
