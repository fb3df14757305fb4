import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { Fault } from '../engine/faults.ts';
import type { Outcome } from '../engine/game.ts';
import { causeOf } from '../files/errors.ts';
import { readBounded } from '../files/read.ts';
import { namesIn, sweep } from '../files/traces.ts';
import { replaceFile, targetOf } from '../files/write.ts';
import { EXTENSION, type Header, type Summary } from '../recording/format.ts';
import { readHeader } from '../recording/head.ts';
import type { Outline } from '../recording/outline.ts';
import { readOutline, skim, survey } from '../recording/read.ts';
import { checksum } from '../strings/checksum.ts';
import { quoted } from '../strings/prose.ts';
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
  /** What is wrong with the file. */
  damage?: string;
  /** Where a save stands, in words. */
  where?: string;
}

/** A run that is kept elsewhere leaves a file with this ending among the runs, holding its path. */
const POINTER = '.link';
const LONGEST_POINTER = 64 * 1024;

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

/** A save is read through, since a player counts on it being whole. Runs are too many for that. */
function readListing(home: Home, path: string): Listing {
  const { header, summary, damage } = dirname(path) === home.saves ? survey(path) : skim(path);
  const notes = [isSample(home, path) && 'sample', summary.next && 'continued', damage && 'damaged'];
  const marks = [...summary.marks, ...notes.flatMap((note) => note || [])];
  return { ...listingOf(path, header, summary), marks, ...(damage && { damage }) };
}

/** A path may end in a space, so only a line end that an editor added is dropped. */
function followed(path: string): string {
  const text = readBounded(path, LONGEST_POINTER).toString();
  return existsSync(text) ? text : text.trim();
}

/** The run files in a folder, the one played last first. What a killed program left beside them is cleared. */
function filesIn(folder: string): string[] {
  const names = namesIn(folder);
  sweep(folder, names);
  // By where each really is, so that a run which was also resumed through a symbolic link is listed once.
  const files = new Map<string, { path: string; played: number }>();
  const elsewhere = new Set<string>();
  const realFolder = names.length > 0 ? targetOf(folder) : folder;
  for (const name of names) {
    const isPointer = name.endsWith(POINTER);
    if (!isPointer && !name.endsWith(EXTENSION)) continue;
    try {
      const entry = `${folder}${sep}${name}`;
      const path = isPointer ? followed(entry) : entry;
      const real = isPointer ? targetOf(path) : `${realFolder}${sep}${name}`;
      if (!files.has(real) || !isPointer || path === real) files.set(real, { path, played: statSync(path).mtimeMs });
      if (isPointer) elsewhere.add(dirname(real));
    } catch {
      // A recording that was moved or deleted is no longer a run to list.
    }
  }
  for (const other of elsewhere) sweep(other);
  return [...files.values()].sort((a, b) => b.played - a.played).map(({ path }) => path);
}

/** A file that cannot be read is reported and passed over. */
function readEach<T>(paths: readonly string[], read: (path: string) => T, warn?: (message: string) => void): T[] {
  return paths.flatMap((path) => {
    try {
      return [read(path)];
    } catch (error) {
      warn?.(causeOf(error));
      return [];
    }
  });
}

/** Runs, then named saves, then the shipped samples. */
function readAll<T>(home: Home, read: (path: string) => T, warn?: (message: string) => void): T[] {
  return readEach([home.replays, home.saves, home.samples].flatMap(filesIn), read, warn);
}

export function listSaves(home: Home, warn: (message: string) => void): Listing[] {
  return readEach(filesIn(home.saves), (path) => readListing(home, path), warn).filter(({ save }) => save !== null);
}

export function listRuns(home: Home, warn: (message: string) => void): Listing[] {
  return readAll(home, (path) => readListing(home, path), warn);
}

function filesWithId(home: Home, id: string): string[] {
  return readAll(home, (path) => (readHeader(path).id === id ? [path] : [])).flat();
}

/** The player's own runs and saves on a seed. */
export function headersOn(home: Home, seed: string): Header[] {
  return readEach([home.replays, home.saves].flatMap(filesIn), readHeader).filter((header) => header.seed === seed);
}

export function hasRuns(home: Home): boolean {
  return namesIn(home.replays).length > 0;
}

/** The id of a run that starts where this one stops. */
export function sequelOf(home: Home, { header, last }: Outline): string | undefined {
  const idIfSequel = (path: string): string | undefined => {
    const { id, game, seed, started, save } = readHeader(path);
    const isLater = game === header.game && seed === header.seed && started > header.started;
    return isLater && save === undefined && readOutline(path).first === last ? id : undefined;
  };
  return readAll(home, idIfSequel).find((id) => id !== undefined);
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

export function isUnfinished(run: Listing): boolean {
  return run.outcome === 'playing' && !run.marks.includes('continued');
}

/** Unfinished, and the player's own. */
export function isOpen(run: Listing): boolean {
  return isUnfinished(run) && !run.marks.includes('bot');
}

/** A name is text, never a path: its checksum tells saves apart, and its plain letters only help a person. */
export function savePath(home: Home, name: string): string {
  const plain = name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 32);
  return join(home.saves, `save-${plain}-${checksum(name.normalize())}${EXTENSION}`);
}

/** The file in the data folder that is named after an id, if there is one. */
export function ownFile(home: Home, id: string): string | undefined {
  const path = join(home.replays, id + EXTENSION);
  return /^[\w-]+$/.test(id) && existsSync(path) ? path : undefined;
}

/** Where something that is made from a run is kept. An id comes from a file, so it is never taken for a path. */
export function keepsakePath(home: Home, folder: string, id: string, extension: string): string {
  return join(home.folder, folder, id.replace(/[^\w-]/g, '_') + extension);
}

/** RUN is an id, else a save's name, else a path. */
export function findRun(home: Home, run: string): string {
  const listed = ownFile(home, run) ?? filesWithId(home, run)[0];
  const path = listed ?? (run && [savePath(home, run.trim()), resolve(run)].find((one) => existsSync(one)));
  if (!path)
    throw new Fault(`There is no run, save or file called ${quoted(run)}. \`dungeon runs\` lists what there is.`);
  sweep(dirname(path));
  return path;
}

/** What to type for a run: its id, unless a copy of the file shares that, or it would be read as a flag. */
export function handleOf(home: Home, id: string, path: string): string {
  if (!/^\w[\w-]*$/.test(id)) return path;
  if (path === join(home.replays, id + EXTENSION)) return id;
  const namesakes = filesWithId(home, id);
  return namesakes.length === 1 && namesakes[0] === path ? id : path;
}
