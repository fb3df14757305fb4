import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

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
  settings: string;
  samples: string;
}

export function homeAt(path = process.env.DUNGEON_HOME || envPaths('dungeon', { suffix: '' }).data): Home {
  const folder = resolve(path);
  return {
    folder,
    replays: join(folder, 'replays'),
    saves: join(folder, 'saves'),
    locks: join(folder, 'locks'),
    scores: join(folder, 'scores.jsonl'),
    reached: join(folder, 'reached.jsonl'),
    settings: join(folder, 'settings.json'),
    samples: join(packageRoot, 'replays'),
  };
}

/** A path as people write it, for the screen. */
export function shortPath(path: string): string {
  const home = homedir();
  return home.length > 1 && path.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}
