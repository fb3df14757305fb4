import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { checksum } from '../engine/checksum.ts';
import { Fault } from '../engine/faults.ts';
import type { Outcome } from '../engine/game.ts';
import { quoted } from '../engine/prose.ts';
import { causeOf, replaceFile } from '../recording/files.ts';
import { EXTENSION, type Header, type Summary } from '../recording/format.ts';
import { skim } from '../recording/read.ts';
import type { Home } from './home.ts';

/** A run as `dungeon runs --json` prints it. */
export interface Listing {
  id: string;
  path: string;
  game: string;
  revision: number;
  seed: string;
  options: unknown;
  name: string;
  save: string | null;
  started: string;
  steps: number;
  outcome: Outcome;
  score: number;
  marks: string[];
}

/** A run that is kept elsewhere leaves a file with this ending among the runs, holding its path. */
const POINTER = '.link';

/** Makes sure that a run is listed, wherever its file is. */
export function enlist(home: Home, path: string): void {
  const isListed = dirname(path) === home.replays && path.endsWith(EXTENSION);
  if (!isListed) replaceFile(join(home.replays, checksum(path) + POINTER), path);
}

export function listingOf(path: string, header: Header, summary: Summary): Listing {
  const { id, game, revision, seed, options, name, save = null, started } = header;
  const { steps, outcome, score, marks } = summary;
  return { id, path, game, revision, seed, options, name, save, started, steps, outcome, score, marks };
}

export function isSample(home: Home, path: string): boolean {
  return dirname(resolve(path)) === home.samples;
}

function readListing(home: Home, path: string): Listing {
  const { header, summary } = skim(path);
  const listing = listingOf(path, header, summary);
  return isSample(home, path) ? { ...listing, marks: [...listing.marks, 'sample'] } : listing;
}

function followed(path: string): string {
  return path.endsWith(POINTER) ? readFileSync(path, 'utf8').trim() : path;
}

/** The run files in a folder, the one played last first. */
function filesIn(folder: string): string[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch {
    return [];
  }
  const files = new Map<string, number>();
  for (const name of names) {
    if (!name.endsWith(EXTENSION) && !name.endsWith(POINTER)) continue;
    try {
      const path = followed(`${folder}/${name}`);
      files.set(path, statSync(path).mtimeMs);
    } catch {
      // A recording that was moved or deleted is no longer a run to list.
    }
  }
  return [...files.keys()].sort((a, b) => files.get(b)! - files.get(a)!);
}

/** Runs, then named saves, then the shipped samples. A file that cannot be read is reported and passed over. */
export function listRuns(home: Home, warn: (message: string) => void): Listing[] {
  return [home.replays, home.saves, home.samples].flatMap(filesIn).flatMap((path) => {
    try {
      return [readListing(home, path)];
    } catch (error) {
      warn(causeOf(error));
      return [];
    }
  });
}

export function latestFile(home: Home): string | undefined {
  return filesIn(home.replays)[0];
}

/** The run played last that passes the test, looking at no more than `depth` files. */
export function latestRun(
  home: Home,
  test: (run: Listing) => boolean,
  { depth = Infinity, warn }: { depth?: number; warn?: (message: string) => void } = {},
): Listing | undefined {
  for (const path of filesIn(home.replays).slice(0, depth)) {
    try {
      const run = readListing(home, path);
      if (test(run)) return run;
    } catch (error) {
      // One bad file must not hide the runs behind it.
      warn?.(`${causeOf(error)} It is passed over.`);
    }
  }
  return undefined;
}

export function isOpen(run: Listing): boolean {
  return run.outcome === 'playing' && !run.marks.includes('bot');
}

/** A name is text, never a path: its checksum tells saves apart, and its plain letters only help a person. */
export function savePath(home: Home, name: string): string {
  const plain = name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 32);
  return join(home.saves, `save-${plain}-${checksum(name.normalize())}${EXTENSION}`);
}

/** RUN is an id, else a save's name, else a path. */
export function findRun(home: Home, run: string): string {
  const own = join(home.replays, run + EXTENSION);
  if (/^[\w-]+$/.test(run) && existsSync(own)) return own;
  const listed = listRuns(home, () => {}).find(({ id }) => id === run)?.path;
  const path = listed ?? (run && [savePath(home, run.trim()), resolve(run)].find((one) => existsSync(one)));
  if (path) return path;
  throw new Fault(`There is no run, save or file called ${quoted(run)}. \`dungeon runs\` lists what there is.`);
}

/** What to type for a run: its id, unless a copy of the file shares that. */
export function handleOf(home: Home, id: string, path: string): string {
  if (path === join(home.replays, id + EXTENSION)) return id;
  const namesakes = listRuns(home, () => {}).filter((run) => run.id === id);
  return namesakes.length === 1 && namesakes[0]!.path === path ? id : path;
}
