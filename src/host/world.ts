import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { World } from '../engine/setup.ts';
import { attempt, readBounded, writeNew } from '../recording/files.ts';
import { packageRoot } from './home.ts';

/** The files and progress that a game's set-up may ask for. */
export function worldFor(reached: number, warn: (message: string) => void = () => {}): World {
  return {
    assets: join(packageRoot, 'assets'),
    join,
    list: (folder) => attempt(`read the folder ${folder}`, () => readdirSync(folder).sort()),
    read: readBounded,
    write: writeNew,
    exists: existsSync,
    warn,
    reached,
  };
}
