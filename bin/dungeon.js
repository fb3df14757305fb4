#!/usr/bin/env node
// CommonJS with a V8 code cache, because the ES module loader and a fresh compile would double the time to start.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const dist = join(__dirname, '..', 'dist');
const filename = join(dist, 'dungeon.cjs');

function read(path) {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

const source = read(filename);
if (source) {
  // Each game has a cache of its own. Another version of Node rejects it, and compiles as usual.
  const [, command = 'title'] = /^([a-z]+)$/.exec(process.argv[2] ?? '') ?? [];
  const cachedData = read(join(dist, `${command}.cache`)) ?? read(join(dist, 'play.cache'));
  new Script(source.toString('latin1'), { filename, cachedData }).runInThisContext()(require, join(__dirname, '..'));
} else {
  console.error('dungeon is not built yet. Run `npm start`, or `npm ci && npm run build`.');
  process.exitCode = 1;
}
