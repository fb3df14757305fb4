import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { checksum } from '../strings/checksum.ts';
import { attempt, errorCode } from './errors.ts';
import { shellWord } from './shell.ts';
import { removeTrace, sweep, tracePath } from './traces.ts';

/** Makes a folder and those above it. Node's own recursive mkdir spins for ever in some system folders. */
export function makeFolder(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

/** Where a path leads once every symbolic link is followed, even when nothing is there yet. */
export function targetOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT' || dirname(path) === path) throw error;
  }
  const folder = targetOf(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** A file that is written under a hidden name, and takes its real one only when it is whole. */
export class Draft {
  readonly path: string;
  private readonly target: string;
  private file?: number;

  /** `like` is a file whose owner and mode it takes. */
  constructor(target: string, like?: Stats) {
    this.target = target;
    this.path = tracePath(dirname(target), 'draft', checksum(target));
    sweep(dirname(target));
    this.file = openSync(this.path, 'w', like?.mode);
    try {
      if (like) fchmodSync(this.file, like.mode);
      if (like) fchownSync(this.file, like.uid, like.gid);
    } catch {
      // Some disks have no modes, and only root may give a file away.
    }
  }

  write(content: string | Buffer): void {
    writeFileSync(this.file!, content);
  }

  replaceTarget(): void {
    fsyncSync(this.file!);
    this.close();
    renameSync(this.path, this.target);
  }

  /** Throws when the name is taken, since a rename alone would overwrite. */
  becomeNewFile(): void {
    fsyncSync(this.file!);
    this.close();
    closeSync(openSync(this.target, 'wx'));
    renameSync(this.path, this.target);
  }

  /** Safe to call at any time, and more than once. */
  discard(): void {
    this.close();
    removeTrace(this.path);
  }

  private close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }
}

/**
 * Either the whole new content lands or the old file stays as it was. A link stays a link, and the file keeps its mode.
 * `check` is given the draft's path, and throws to keep the old file.
 */
export function replaceFile(path: string, content: string | Buffer, check?: (draft: string) => void): void {
  attempt(`write ${shellWord(path)}`, () => {
    const target = targetOf(path);
    const old = statSync(target, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new Error(old.isDirectory() ? 'it is a folder' : 'it is not a plain file');
    makeFolder(dirname(target));
    const draft = new Draft(target, old);
    try {
      draft.write(content);
      check?.(draft.path);
      draft.replaceTarget();
    } finally {
      draft.discard();
    }
  });
}

/** Writes files that must not exist yet: all of them, or none. */
export function writeAllNew(folder: string, files: readonly [name: string, content: string][]): void {
  const written: string[] = [];
  try {
    for (const [name, content] of files) {
      const path = join(folder, name);
      attempt(`write ${shellWord(path)}`, () => {
        makeFolder(folder);
        const file = openSync(path, 'wx');
        written.push(path);
        try {
          writeFileSync(file, content);
        } finally {
          closeSync(file);
        }
      });
    }
  } catch (error) {
    written.forEach(removeTrace);
    throw error;
  }
}
