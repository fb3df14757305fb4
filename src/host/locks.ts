import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Fault } from '../engine/faults.ts';
import { removeTrace, sweep, tracePath } from '../files/traces.ts';
import { makeFolder, targetOf } from '../files/write.ts';
import { checksum } from '../strings/checksum.ts';
import { homeAt, type Home } from './home.ts';

const TRIES = 4;

interface Places {
  key: string;
  /** Where this process leaves its claim. */
  own: string[];
  /** Where any other would have left one. */
  all: string[];
}

/**
 * A data folder keeps the claims on its own runs. Any other file is claimed beside itself too, since a process with
 * another data folder can look nowhere else. That process also looks in the data folder that the file may belong to.
 */
function placesFor(home: Home, path: string): Places | undefined {
  try {
    const file = targetOf(path);
    const beside = dirname(file);
    const isOwn = beside === targetOf(home.replays);
    const all = [...new Set([home.locks, beside, homeAt(dirname(beside)).locks])];
    return { key: checksum(file), own: isOwn ? [home.locks] : [home.locks, beside], all };
  } catch {
    return undefined;
  }
}

function claim(home: Home, folder: string, key: string): string[] {
  try {
    const path = tracePath(folder, 'lock', key);
    if (folder === home.locks) makeFolder(folder);
    writeFileSync(path, '');
    return [path];
  } catch {
    return [];
  }
}

/**
 * Claims a run file for this process, and returns the way to let it go. Each claimant makes a file of its own and then
 * looks for others, so there is no shared lock for two to reclaim at once. Undefined when no lock can be written.
 */
export function lock(home: Home, path: string): (() => void) | undefined {
  const places = placesFor(home, path);
  if (!places) return undefined;
  for (let tries = 1; ; tries++) {
    const claims = places.own.flatMap((folder) => claim(home, folder, places.key));
    const release = (): void => claims.forEach(removeTrace);
    const rival = places.all
      .flatMap((folder) => sweep(folder))
      .find(({ kind, key, pid }) => kind === 'lock' && key === places.key && pid !== process.pid);
    if (!rival) return claims.length > 0 ? release : undefined;
    release();
    if (tries === TRIES)
      throw new Fault(`That run is already being played (process ${rival.pid}). Quit it there first.`);
    // Two claimants at the same instant both step back; a random wait lets one through.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + Math.random() * 40);
  }
}
