import { closeSync, fstatSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { makeFolder, readPart } from './files.ts';

/**
 * A file that only grows. What cannot be written is held in memory and tried again with the next line, so a disk that
 * fills and is cleared loses nothing, and a failed write leaves no half line.
 */
export class Spool {
  readonly path: string;
  /** Why the last write failed, while any line is still held. */
  trouble?: unknown;
  private file?: number;
  private written = 0;
  private readonly held: Buffer[] = [];
  private heldBytes = 0;
  private isNew: boolean;

  constructor(path: string, isNew: boolean) {
    this.path = path;
    this.isNew = isNew;
  }

  get size(): number {
    return this.written + this.heldBytes;
  }

  /** Opens the file now, and throws if that fails. */
  open(): number {
    if (this.file !== undefined) return this.file;
    makeFolder(dirname(this.path));
    this.file = openSync(this.path, this.isNew ? 'wx' : 'r+');
    this.isNew = false;
    this.written = fstatSync(this.file).size;
    if (this.written > 0 && readPart(this.path, this.written - 1, 1).toString() !== '\n') {
      this.held.unshift(Buffer.from('\n'));
      this.heldBytes++;
    }
    return this.file;
  }

  append(text: string): void {
    const bytes = Buffer.from(text);
    this.held.push(bytes);
    this.heldBytes += bytes.length;
    try {
      const file = this.open();
      for (let next = this.held[0]; next; next = this.held[0]) {
        for (let done = 0; done < next.length;)
          done += writeSync(file, next, done, next.length - done, this.written + done);
        this.written += next.length;
        this.heldBytes -= next.length;
        this.held.shift();
      }
      this.trouble = undefined;
    } catch (error) {
      this.trouble = error;
      this.trim();
    }
  }

  /** Everything appended so far, on disk or not. */
  contents(): Buffer {
    return Buffer.concat([...(this.written > 0 ? [readPart(this.path, 0, this.written)] : []), ...this.held]);
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  private trim(): void {
    try {
      if (this.file !== undefined) ftruncateSync(this.file, this.written);
    } catch {
      // The half line stays, and readers stop at the step before it.
    }
  }
}
