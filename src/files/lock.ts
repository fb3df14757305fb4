import { writeFileSync } from 'node:fs';
import { removeTrace, sweep, tracePath } from './traces.ts';

const TRIES = 4;

export interface LockPlaces {
  key: string;
  /** The folders where this process leaves its claim. */
  own: string[];
  /** Those where any other would have left one. */
  all: string[];
}

/** Taken, held by another process, or neither, because no claim could be written. */
export type Lock = { release?: () => void; holder?: number };

function claim(folder: string, key: string): string[] {
  try {
    const path = tracePath(folder, 'lock', key);
    writeFileSync(path, '');
    return [path];
  } catch {
    return [];
  }
}

/** Each claimant makes a file of its own and then looks for others, so there is no shared lock for two to reclaim. */
export function lock({ key, own, all }: LockPlaces): Lock {
  for (let tries = 1; ; tries++) {
    const claims = own.flatMap((folder) => claim(folder, key));
    const release = (): void => claims.forEach(removeTrace);
    const traces = all.flatMap((folder) => sweep(folder));
    const rival = traces.find((trace) => trace.kind === 'lock' && trace.key === key && trace.pid !== process.pid);
    if (!rival) return claims.length > 0 ? { release } : {};
    release();
    if (tries === TRIES) return { holder: rival.pid };
    // Two claimants at the same instant both step back; a random wait lets one through.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + Math.random() * 40);
  }
}
