import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { SetupContext } from '../engine/setup.ts';
import { decodeText } from '../files/decode.ts';
import { attempt } from '../files/errors.ts';
import { readBounded } from '../files/read.ts';
import { shellWord } from '../files/shell.ts';
import { writeAllNew } from '../files/write.ts';
import { packageRoot } from './home.ts';

/** The files and progress that a game's set-up may ask for. */
export function setupContext(reached: number, warn: (message: string) => void = () => {}): SetupContext {
  return {
    assets: join(packageRoot, 'assets'),
    join,
    shown: (path) => shellWord(path),
    list: (folder) => attempt(`read the folder ${shellWord(folder)}`, () => readdirSync(folder).sort()),
    isFolder: (path) => existsSync(path) && statSync(path).isDirectory(),
    read: (file, mostBytes) => decodeText(readBounded(file, mostBytes)),
    write: writeAllNew,
    exists: existsSync,
    warn,
    reached,
  };
}
