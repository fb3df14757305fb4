import { readFileSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { checksum } from '../engine/checksum.ts';
import { Fault } from '../engine/faults.ts';
import { errorCode, makeFolder } from '../recording/files.ts';
import type { Home } from './home.ts';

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

function keyOf(path: string): string {
  try {
    return checksum(realpathSync.native(path));
  } catch {
    return checksum(join(realpathSync.native(dirname(path)), basename(path)));
  }
}

/** A living process, other than this one, that has the run open. Locks of dead ones are cleared on the way. */
function rival(home: Home, key: string): number | undefined {
  for (const name of readdirSync(home.locks)) {
    const [run, pid, birth = ''] = name.split('_');
    if (run !== key || Number(pid) === process.pid) continue;
    if (isAlive(Number(pid), birth)) return Number(pid);
    rmSync(join(home.locks, name), { force: true });
  }
  return undefined;
}

const TRIES = 4;

/**
 * Claims a run file for this process, and returns the way to let it go. Each claimant makes a file of its own and then
 * looks for others, so there is no shared lock for two to reclaim at once. Undefined when no lock can be written.
 */
export function lock(home: Home, path: string): (() => void) | undefined {
  for (let tries = 1; ; tries++) {
    let holder: number | undefined;
    try {
      const key = keyOf(path);
      const mine = join(home.locks, `${key}_${process.pid}_${birthOf(process.pid)}`);
      makeFolder(home.locks);
      writeFileSync(mine, '');
      holder = rival(home, key);
      if (holder === undefined) return () => release(mine);
      release(mine);
    } catch {
      return undefined;
    }
    if (tries === TRIES) throw new Fault(`That run is already being played (process ${holder}). Quit it there first.`);
    // Two claimants at the same instant both step back; a random wait lets one through.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + Math.random() * 40);
  }
}

function release(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // The next claimant finds that this process has gone.
  }
}
