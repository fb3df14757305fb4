// Plays a few keys of one command on a pretend terminal, and keeps the code that V8 compiled for it.
const { mkdtempSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { PassThrough } = require('node:stream');
const { Script } = require('node:vm');
const { cacheFolder } = require('../bin/caches.js');

const command = process.argv[2];
const root = join(__dirname, '..');
const scripts = new Map();
const home = mkdtempSync(join(tmpdir(), 'dungeon-warm-'));

function compile(part) {
  const filename = join(root, 'dist', `${part}.cjs`);
  scripts.set(part, new Script(readFileSync(filename, 'latin1'), { filename }));
  return scripts.get(part).runInThisContext();
}

const terminal = { isTTY: true, columns: 80, rows: 24, setRawMode() {} };
const [stdin, stdout] = [0, 1].map(() => Object.assign(new PassThrough(), terminal));
Object.defineProperties(process, { stdin: { value: stdin }, stdout: { value: stdout } });
Object.assign(process.env, { DUNGEON_HOME: home, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8' });
process.argv = [process.execPath, 'dungeon', ...(command === 'title' ? [] : [command, '--seed', 'warm']), '--mute'];

stdout.once('data', () => {
  // Enter answers any question that comes before play.
  stdin.write(command === 'title' ? 's' : '\rdsaw');
  setTimeout(() => {
    const caches = cacheFolder(join(root, 'dist'));
    const keep = (part, name) => writeFileSync(join(caches, name), scripts.get(part).createCachedData());
    keep('dungeon', `${command}.cache`);
    if (command !== 'title') keep(command, `${command}.game.cache`);
    process.exit(0);
  }, 150);
});
// V8 refuses a cache that was made under other flags than a launch starts with.
const load = (name) => (name === 'node:v8' ? { setFlagsFromString() {} } : require(name));
try {
  compile('dungeon')(load, root, compile);
} catch (error) {
  // Uncaught, Node would print the whole bundle as the line at fault.
  console.error(error.stack);
  process.exit(1);
}
process.on('exit', () => rmSync(home, { recursive: true, force: true }));
