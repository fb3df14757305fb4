// Locks and drafts are files that matter only while their process lives. Each is named for its process, so that what a
// killed one leaves is in nobody's way, and the next process to look can clear it.
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { errorCode } from './errors.ts';

export type TraceKind = 'lock' | 'draft';

export interface Trace {
  kind: TraceKind;
  /** The checksum of the path that it is about. */
  key: string;
  pid: number;
}

const TRACE = /^\.dungeon-(lock|draft)-([\da-f]{8})_(\d+)_(\d*)$/;

/** When a process began, which tells it from a later one with the same id. Empty where the system does not say. */
function birthOf(pid: number): string {
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
    return state === 'Z' ? 'dead' : (fields[18] ?? '');
  } catch {
    return '';
  }
}

function isAlive(pid: number, birth: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
  return birthOf(pid) === birth;
}

/** In a data folder's own locks/ the prefix is left out, as the first release has it, so that the two see each other. */
const impliedIn = (folder: string): string => (basename(folder) === 'locks' ? '.dungeon-lock-' : '');

export function tracePath(folder: string, kind: TraceKind, key: string): string {
  const name = `.dungeon-${kind}-${key}_${process.pid}_${birthOf(process.pid)}`;
  return join(folder, name.replace(impliedIn(folder), ''));
}

export function removeTrace(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // Whoever looks next finds that its process has gone.
  }
}

/** Nothing, for a folder that is missing or cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Clears what dead processes left in a folder, and returns what living ones have there. */
export function sweep(folder: string, names = namesIn(folder)): Trace[] {
  const prefix = impliedIn(folder);
  return names.flatMap((name) => {
    const [, kind, key, pid, birth] = TRACE.exec(name.startsWith('.') ? name : prefix + name) ?? [];
    if (!kind) return [];
    if (isAlive(Number(pid), birth!)) return [{ kind: kind as TraceKind, key: key!, pid: Number(pid) }];
    removeTrace(join(folder, name));
    return [];
  });
}
