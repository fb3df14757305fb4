import { dirname } from 'node:path';
import { Fault } from '../engine/faults.ts';
import { lock, type LockPlaces } from '../files/lock.ts';
import { makeFolder, targetOf } from '../files/write.ts';
import { checksum } from '../strings/checksum.ts';
import { homeAt, type Home } from './home.ts';

/**
 * A data folder keeps the claims on its own runs. Any other file is claimed beside itself too, since a process with
 * another data folder can look nowhere else. That process also looks in the data folder that the file may belong to.
 */
function placesFor(home: Home, path: string): LockPlaces | undefined {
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

/** Claims a run file for this process, and returns the way to let it go. Undefined when no lock can be written. */
export function lockRun(home: Home, path: string): (() => void) | undefined {
  const places = placesFor(home, path);
  if (!places) return undefined;
  try {
    makeFolder(home.locks);
  } catch {
    // The claim beside the file may still be written.
  }
  const { release, holder } = lock(places);
  if (holder) throw new Fault(`That run is already being played (process ${holder}). Quit it there first.`);
  return release;
}
