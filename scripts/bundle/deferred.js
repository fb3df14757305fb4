// Goes into the main bundle. It stands in for a game until the game is needed, and then loads its part.
/* global compileGame */
import { underLaunchFlags } from '../../src/cli/memory.ts';
import * as faults from '../../src/engine/faults.ts';
import { FUNCTION, UNKNOWN } from './marks.js';

/** `find` gives the real value, of which `outline` is a copy with a mark in place of each function. */
function withForwarding(outline, find) {
  for (const key in outline) {
    if (outline[key] === FUNCTION) outline[key] = (...args) => find()[key](...args);
    else if (typeof outline[key] === 'object') withForwarding(outline[key], () => find()[key]);
  }
  return outline;
}

export function deferred(id, outlineJson) {
  const load = () => underLaunchFlags(() => compileGame(id))(faults);
  if (process.argv[2] === id) return load();

  let real;
  const find = () => {
    if (!real) Object.defineProperties(game, Object.getOwnPropertyDescriptors((real = load())));
    return real;
  };
  const game = withForwarding(JSON.parse(outlineJson), find);
  for (const key in game) if (game[key] === UNKNOWN) Object.defineProperty(game, key, { get: () => find()[key] });
  return game;
}
