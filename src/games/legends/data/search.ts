import { Fault, fewWarnings } from '../../../engine/faults.ts';
import { listed } from '../../../engine/prose.ts';
import type { World } from '../../../engine/setup.ts';
import type { Table } from './tables.ts';

const DEEPEST = 3;
const MOST_NAMES = 5000;

const EXTENSION = /\.(txt|csv|tsv)$/i;
/** What editors, archivers and people keep beside their data. */
const INCIDENTAL = /^(\.|~|__MACOSX|readme|licen[cs]e)/i;
const GROUP = /^(hero(e?s)?|monsters?|items?|spells?)$/i;

const stem = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

export const holds = (table: Table, name: string): boolean =>
  EXTENSION.test(name) && table.names.some((one) => stem(one) === stem(name).replace(/(\.(txt|csv|tsv))+$/, ''));

interface Found {
  name: string;
  /** From the folder that the player named. */
  path: string;
}

/**
 * The files of a folder and of those within it. A folder that has data files of its own is entered further only by
 * names such as Monster/, since any other is most likely a backup or another game's data.
 */
function filesUnder(world: World, top: string, isData: (name: string) => boolean): Found[] {
  let seen = 0;
  const walk = (within: string, depth: number): Found[] => {
    const names = world.list(world.join(top, within));
    seen += names.length;
    if (seen > MOST_NAMES)
      throw new Fault(`${world.shown(top)} holds over ${MOST_NAMES} files. Name the folder of the data itself.`);
    const hasData = names.some(isData);
    return names.flatMap((name) => {
      const path = world.join(within, name);
      const mayEnter = depth < DEEPEST && (hasData ? GROUP.test(name) : !INCIDENTAL.test(name));
      return mayEnter && world.isFolder(world.join(top, path)) ? walk(path, depth + 1) : [{ name, path }];
    });
  };
  return walk('', 0);
}

function warnOfStrays(world: World, folder: string, strays: Found[], all: Table[]): void {
  const warn = fewWarnings(world.shown(folder), world.warn);
  for (const { name, path } of strays) {
    const isNear = all.some(({ names }) => stem(name).startsWith(stem(names[0])));
    if (!isNear && (!EXTENSION.test(name) || INCIDENTAL.test(name))) continue;
    const shown = world.shown(world.join(folder, path));
    warn(`${shown} is not read: data files have names such as Warriors.txt or Armory.csv.`);
  }
}

/** Says so when a folder that was not entered has a file for which the built-in one is used. */
function warnOfPassedOver(world: World, folder: string, strays: Found[], missing: Table[]): void {
  const warn = fewWarnings(world.shown(folder), world.warn);
  for (const { name, path } of missing.length > 0 ? strays : []) {
    const inner = world.join(folder, path);
    const file = INCIDENTAL.test(name)
      ? undefined
      : namesWithin(world, inner).find((one) => missing.some((table) => holds(table, one)));
    if (file)
      warn(`${world.shown(world.join(inner, file))} is not read. To use it, move it beside the other data files.`);
  }
}

function namesWithin(world: World, path: string): string[] {
  try {
    return world.isFolder(path) ? world.list(path) : [];
  } catch {
    // A folder that is none of the game's business need not be readable.
    return [];
  }
}

/** A folder full of other things is most likely the wrong one. */
function complainOfNoData(world: World, folder: string, files: Found[]): void {
  const shown = world.shown(folder);
  const others = files.filter(({ name }) => !INCIDENTAL.test(name)).map(({ path }) => path);
  if (others.length > 0 && !others.some((path) => EXTENSION.test(path))) {
    const some = listed(others.slice(0, 5));
    throw new Fault(`${shown} holds no data files, such as Warriors.txt or Armory.csv, but only ${some}.`);
  }
  world.warn(`${shown} holds no data files, so the built-in ones are used.`);
}

/** The player's file for each table that has one, as a path within the folder. */
export function findTables(world: World, folder: string, all: Table[]): Map<Table, string> {
  const isData = (name: string): boolean => all.some((table) => holds(table, name));
  const files = filesUnder(world, folder, isData);
  const strays = files.filter(({ name }) => !isData(name));
  warnOfStrays(world, folder, strays, all);
  if (strays.length === files.length) complainOfNoData(world, folder, files);

  const found = new Map<Table, string>();
  for (const table of all) {
    const copies = files.filter(({ name }) => holds(table, name));
    const onTop = copies.filter(({ name, path }) => name === path);
    const [file, ...rivals] = (onTop.length > 0 ? onTop : copies).map(({ path }) => path);
    if (file && rivals.length > 0) {
      const both = listed([file, ...rivals.slice(0, 4)]);
      throw new Fault(`${world.shown(folder)} holds ${both}, which are the same table. Keep one.`);
    }
    if (file) found.set(table, file);
  }
  warnOfPassedOver(
    world,
    folder,
    strays,
    all.filter((table) => !found.has(table)),
  );
  return found;
}
