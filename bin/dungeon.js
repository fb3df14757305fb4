#!/usr/bin/env node
// CommonJS with V8 code caches, because the ES module loader and a fresh compile would double the time to start.
// The program is in parts, `dungeon` and one for each game, so that a launch reads only what it plays.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');
const { cacheFolder } = require('./caches.js');

const root = join(__dirname, '..');
const dist = join(root, 'dist');
const caches = cacheFolder(dist);
const [, command = 'title'] = /^([a-z]+)$/.exec(process.argv[2] ?? '') ?? [];

function read(path) {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** A game has one cache, and the main part one for each command. With none, a part is compiled as usual. */
function cacheFor(part, source) {
  if (!read(join(caches, `${part}.source`))?.equals(source)) return undefined;
  if (part !== 'dungeon') return read(join(caches, `${part}.game.cache`));
  return read(join(caches, `${command}.cache`)) ?? read(join(caches, 'play.cache'));
}

function compile(part) {
  const filename = join(dist, `${part}.cjs`);
  const source = read(filename);
  if (!source) {
    console.error('dungeon is not built yet. Run `npm start`, or `npm ci && npm run build`.');
    process.exit(1);
  }
  const cachedData = cacheFor(part, source);
  return new Script(source.toString('latin1'), { filename, cachedData }).runInThisContext();
}

compile('dungeon')(require, root, compile);
