import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { shellWord } from '../files/shell.ts';

/** Set by the build. Run from source, the root is found from this file. */
declare const PACKAGE_ROOT: string | undefined;

export const packageRoot =
  typeof PACKAGE_ROOT === 'string' ? PACKAGE_ROOT : fileURLToPath(new URL('../..', import.meta.url));

/** Where things are kept. Nothing is made until it is written. */
export interface Home {
  folder: string;
  replays: string;
  saves: string;
  locks: string;
  scores: string;
  reached: string;
  dailies: string;
  settings: string;
  samples: string;
}

function usualFolder(): string {
  // Its specification says to ignore a relative one, and env-paths does not.
  if (!isAbsolute(process.env.XDG_DATA_HOME ?? '')) delete process.env.XDG_DATA_HOME;
  return envPaths('dungeon', { suffix: '' }).data;
}

export function homeAt(path = process.env.DUNGEON_HOME || usualFolder()): Home {
  const folder = resolve(path);
  return {
    folder,
    replays: join(folder, 'replays'),
    saves: join(folder, 'saves'),
    locks: join(folder, 'locks'),
    scores: join(folder, 'scores.jsonl'),
    reached: join(folder, 'reached.jsonl'),
    dailies: join(folder, 'dailies.jsonl'),
    settings: join(folder, 'settings.json'),
    samples: join(packageRoot, 'replays'),
  };
}

/** A path as people write it, for the screen. */
export function shortPath(path: string): string {
  const home = homedir();
  return home.length > 1 && path.startsWith(`${home}/`)
    ? `~/${shellWord(path.slice(home.length + 1))}`
    : shellWord(path);
}
