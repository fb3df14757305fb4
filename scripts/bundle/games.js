// Each game is a bundle of its own. The main bundle holds only its outline, which is enough for the title screen, the
// flags and the settings file: loading all six games would cost every launch time and memory.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import * as marks from './marks.js';
import { bundle, exportsOf, imported } from './bundle.js';

/** The objects of a game that are looked into without playing it. */
const OUTLINED = ['setup', 'controls', 'words', 'sequel'];

/** A game's bundle has its own copy of whatever it imports, except these classes, which `instanceof` must recognise. */
const sharedFaults = {
  name: 'shared-faults',
  setup: (build) =>
    build.onLoad({ filter: /src[\\/]engine[\\/]faults\.ts$/ }, async ({ path }) => {
      const names = (await exportsOf(path)).join();
      return { contents: `export const { ${names} } = faults;` };
    }),
};

/** Refuses what JSON would quietly change, such as a Map or Infinity. */
function stored(key, value) {
  if (typeof value === 'function') return marks.FUNCTION;
  const isPlain = typeof value !== 'object' || !value || Array.isArray(value) || value.constructor === Object;
  if (isPlain && (typeof value !== 'number' || Number.isFinite(value))) return value;
  throw new Error(`A game's outline cannot hold its "${key}", which is not plain JSON.`);
}

function outlineOf(game) {
  const isKnown = ([key, value]) => typeof value !== 'object' || Array.isArray(value) || OUTLINED.includes(key);
  const known = Object.entries(game).map((entry) => (isKnown(entry) ? entry : [entry[0], marks.UNKNOWN]));
  return JSON.stringify(Object.fromEntries(known), stored);
}

async function bundleGame(root, id) {
  const index = join(root, 'src', 'games', id, 'index.ts');
  const [name] = await exportsOf(index);
  const contents = `import { ${name} } from ${JSON.stringify(index)}; made.game = ${name};`;
  const { code, inputs } = await bundle(root, { stdin: { contents, resolveDir: root } }, [sharedFaults]);
  const source = `(function (faults) {'use strict';const made = {};${code}\nreturn made.game;})`;
  const game = runInThisContext(source)(await imported(join(root, 'src', 'engine', 'faults.ts')));
  return { name: id, source, inputs, index, standIn: { name, outline: outlineOf(game) } };
}

export function bundleGames(root) {
  const ids = readdirSync(join(root, 'src', 'games')).filter((name) => !name.includes('.'));
  return Promise.all(ids.map((id) => bundleGame(root, id)));
}

/** For the main bundle: puts a stand-in in each game's place. */
export function deferring(root, games) {
  const deferred = JSON.stringify(join(root, 'scripts', 'bundle', 'deferred.js'));
  return {
    name: 'deferred-games',
    setup: (build) =>
      build.onLoad({ filter: /games[\\/]\w+[\\/]index\.ts$/ }, ({ path }) => {
        const { name: id, standIn } = games.find(({ index }) => index === path);
        const call = `deferred('${id}', ${JSON.stringify(standIn.outline)})`;
        return { contents: `import { deferred } from ${deferred}; export const ${standIn.name} = ${call};` };
      }),
  };
}
