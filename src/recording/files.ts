import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { Fault } from '../engine/faults.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file may not grow any larger',
  EEXIST: 'a file of that name is in the way',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where a folder should be',
  ENAMETOOLONG: 'the name is too long',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why something failed, in words. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? (error as Error | undefined)?.message ?? String(error);
}

/** Turns a system error into a Fault that says what was being done. */
export function attempt<T>(doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(`Cannot ${doing}: ${causeOf(error)}.`);
  }
}

export function inUnits(bytes: number): string {
  return bytes >= 1024 * 1024 ? `${Math.round(bytes / 1024 / 1024)} MB` : `${Math.round(bytes / 1024)} KB`;
}

/** The size of a plain file. Anything else is refused unopened, since reading a pipe or a device could hang. */
export function plainSize(path: string, mostBytes: number): number {
  const stats = attempt(`read ${path}`, () => statSync(path));
  if (stats.isDirectory()) throw new Fault(`${path} is a folder, not a file.`);
  if (!stats.isFile()) throw new Fault(`${path} is not a plain file.`);
  if (stats.size > mostBytes) throw new Fault(`${path} is too large: the size limit is ${inUnits(mostBytes)}.`);
  return stats.size;
}

export function readPart(path: string, from: number, length: number): Buffer {
  return attempt(`read ${path}`, () => {
    const file = openSync(path, 'r');
    try {
      const bytes = Buffer.allocUnsafe(length);
      let got = 0;
      for (let more = 1; more > 0 && got < length; got += more)
        more = readSync(file, bytes, got, length - got, from + got);
      return bytes.subarray(0, got);
    } finally {
      closeSync(file);
    }
  });
}

export function readBounded(path: string, mostBytes: number): Buffer {
  return readPart(path, 0, plainSize(path, mostBytes));
}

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

/** Writes a file that must not exist yet. */
export function writeNew(path: string, content: string | Uint8Array): void {
  attempt(`write ${path}`, () => {
    makeFolder(dirname(path));
    writeFileSync(path, content, { flag: 'wx' });
  });
}

/** Either the whole new content lands or the old file stays as it was. */
export function replaceFile(path: string, content: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  attempt(`write ${path}`, () => {
    makeFolder(dirname(path));
    const file = openSync(draft, 'w');
    try {
      try {
        writeFileSync(file, content);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      renameSync(draft, path);
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
  });
}
