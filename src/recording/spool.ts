import { closeSync, fstatSync, ftruncateSync, openSync, statSync, writeSync, type Stats } from 'node:fs';
import { dirname } from 'node:path';
import { clamp } from '../engine/numbers.ts';
import { errorCode } from '../files/errors.ts';
import { readOpen, readPart } from '../files/read.ts';
import { makeFolder, targetOf } from '../files/write.ts';

/**
 * A file that only grows. What cannot be written is held in memory and tried again with the next line, so a disk that
 * fills and is cleared loses nothing, and a failed write leaves no half line.
 */
export class Spool {
  readonly path: string;
  /** Why the last write failed, while any line is still held. */
  trouble?: unknown;
  private file?: number;
  /** The file as this process last left it. */
  private left?: Stats;
  private written = 0;
  private held: Buffer[] = [];
  private heldBytes = 0;

  /** A new file, which is made by the first append. */
  constructor(path: string) {
    this.path = path;
  }

  /** A file to go on with. Throws when it cannot be opened. */
  static existing(path: string): Spool {
    const spool = new Spool(path);
    const file = spool.open('r+');
    spool.written = spool.left!.size;
    if (readOpen(file, Math.max(0, spool.written - 1), 1).toString() !== '\n') spool.append('\n');
    return spool;
  }

  get size(): number {
    return this.written + this.heldBytes;
  }

  /** True when something else has deleted, moved, replaced or written to the file since the last append. */
  get isDisturbed(): boolean {
    const { left } = this;
    if (!left || this.file === undefined) return false;
    try {
      const { ino, size, mtimeMs } = statSync(this.path);
      return ino !== left.ino || size !== left.size || mtimeMs !== left.mtimeMs;
    } catch (error) {
      // Behind a folder that may no longer be entered, the file is still there and still takes writes.
      return errorCode(error) !== 'EACCES';
    }
  }

  /** Makes the file now, and throws if that fails. */
  create(): number {
    if (this.file !== undefined) return this.file;
    makeFolder(dirname(targetOf(this.path)));
    return this.open('wx+');
  }

  append(text: string | Buffer): void {
    const bytes = typeof text === 'string' ? Buffer.from(text) : text;
    this.held.push(bytes);
    this.heldBytes += bytes.length;
    try {
      const file = this.create();
      for (let next = this.held[0]; next; next = this.held[0]) {
        for (let done = 0; done < next.length;)
          done += writeSync(file, next, done, next.length - done, this.written + done);
        this.written += next.length;
        this.heldBytes -= next.length;
        this.held.shift();
      }
      this.left = fstatSync(file);
      this.trouble = undefined;
    } catch (error) {
      this.trouble = error;
      this.trim();
    }
  }

  /** Part of what was appended, on disk or not. It is read through the open file, which outlives its name. */
  read(from: number, length: number): Buffer {
    const onDisk = clamp(this.written - from, 0, length);
    const stored = onDisk > 0 ? readOpen(this.file!, from, onDisk) : Buffer.alloc(0);
    if (stored.length < onDisk) throw new Error('the run file was cut short during play');
    if (onDisk === length) return stored;
    if (this.held.length > 1) this.held = [Buffer.concat(this.held)];
    const start = from + onDisk - this.written;
    return Buffer.concat([stored, this.held[0]!.subarray(start, start + length - onDisk)]);
  }

  /** Takes the path back if it is free, or holds just what was written. It never overwrites anything else. */
  reclaim(): boolean {
    try {
      const contents = this.read(0, this.size);
      const found = statSync(this.path, { throwIfNoEntry: false });
      if (found) return this.adopt(found, contents.subarray(0, this.written));
      this.close();
      this.written = this.heldBytes = 0;
      this.held = [];
      this.append(contents);
      return this.trouble === undefined;
    } catch {
      return false;
    }
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  private adopt(found: Stats, stored: Buffer): boolean {
    if (!found.isFile() || found.size !== stored.length) return false;
    if (!readPart(this.path, 0, found.size).equals(stored)) return false;
    this.open('r+');
    return true;
  }

  private open(flags: 'r+' | 'wx+'): number {
    const file = openSync(targetOf(this.path), flags, this.left?.mode);
    this.close();
    this.left = fstatSync(file);
    return (this.file = file);
  }

  private trim(): void {
    if (this.file === undefined) return;
    try {
      ftruncateSync(this.file, this.written);
      this.left = fstatSync(this.file);
    } catch {
      // The half line stays, and readers stop at the step before it.
    }
  }
}
