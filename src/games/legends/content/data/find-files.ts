import { Fault, fewWarnings } from '../../../../engine/faults.ts';
import type { SetupContext } from '../../../../engine/setup.ts';
import { listed } from '../../../../strings/prose.ts';
import type { Table } from './tables.ts';

const DEEPEST = 3;
const MOST_NAMES = 5000;
/** In one message. */
const MOST_LISTED = 5;

const EXTENSION = /\.(txt|csv|tsv)$/i;
/** What editors, archivers and people keep beside their data. */
const INCIDENTAL = /^(\.|~|__MACOSX|readme|licen[cs]e)/i;
/** The folders into which people sort their data. */
const GROUP = /^(hero(e?s)?|monsters?|items?|spells?)$/i;

const stem = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** Whether a file of this name is the table's. An editor may have added a second extension. */
export function holds(table: Table, name: string): boolean {
  if (!EXTENSION.test(name)) return false;
  const bare = stem(name).replace(/(\.(txt|csv|tsv))+$/, '');
  return table.names.some((one) => stem(one) === bare);
}

interface Found {
  name: string;
  /** From the folder that the player named. */
  path: string;
}

/**
 * The files of a folder and of those within it. A folder that has data files of its own is entered further only by
 * names such as Monster/, since any other is most likely a backup or another game's data.
 */
function filesUnder(context: SetupContext, top: string, isData: (name: string) => boolean): Found[] {
  let seen = 0;
  const walk = (within: string, depth: number): Found[] => {
    const names = context.list(context.join(top, within));
    seen += names.length;
    if (seen > MOST_NAMES)
      throw new Fault(`${context.shown(top)} holds over ${MOST_NAMES} files. Name the folder of the data itself.`);
    const hasData = names.some(isData);
    return names.flatMap((name) => {
      const path = context.join(within, name);
      const isPromising = hasData ? GROUP.test(name) : !INCIDENTAL.test(name);
      const mayEnter = isPromising && depth < DEEPEST;
      return mayEnter && context.isFolder(context.join(top, path)) ? walk(path, depth + 1) : [{ name, path }];
    });
  };
  return walk('', 0);
}

function warnOfStrays(context: SetupContext, folder: string, strays: Found[], all: Table[]): void {
  const warn = fewWarnings(context.shown(folder), context.warn);
  for (const { name, path } of strays) {
    const isNear = all.some(({ names }) => stem(name).startsWith(stem(names[0])));
    const looksLikeData = EXTENSION.test(name) && !INCIDENTAL.test(name);
    if (!isNear && !looksLikeData) continue;
    const shown = context.shown(context.join(folder, path));
    warn(`${shown} is not read: data files have names such as Warriors.txt or Armory.csv.`);
  }
}

/** Says so when a folder that was not entered has a file for which the built-in one is used. */
function warnOfPassedOver(context: SetupContext, folder: string, strays: Found[], missing: Table[]): void {
  const warn = fewWarnings(context.shown(folder), context.warn);
  if (missing.length === 0) return;
  for (const { name, path } of strays) {
    if (INCIDENTAL.test(name)) continue;
    const inner = context.join(folder, path);
    const file = namesWithin(context, inner).find((one) => missing.some((table) => holds(table, one)));
    if (file)
      warn(`${context.shown(context.join(inner, file))} is not read. To use it, move it beside the other data files.`);
  }
}

function namesWithin(context: SetupContext, path: string): string[] {
  try {
    return context.isFolder(path) ? context.list(path) : [];
  } catch {
    // A folder that is none of the game's business need not be readable.
    return [];
  }
}

/** A folder full of other things is most likely the wrong one. */
function complainOfNoData(context: SetupContext, folder: string, files: Found[]): void {
  const shown = context.shown(folder);
  const others = files.filter(({ name }) => !INCIDENTAL.test(name)).map(({ path }) => path);
  if (others.length > 0 && !others.some((path) => EXTENSION.test(path))) {
    const some = listed(others.slice(0, MOST_LISTED));
    throw new Fault(`${shown} holds no data files, such as Warriors.txt or Armory.csv, but only ${some}.`);
  }
  context.warn(`${shown} holds no data files, so the built-in ones are used.`);
}

/** A file at the top of the folder comes before any further in. */
function fileFor(context: SetupContext, folder: string, table: Table, files: Found[]): string | undefined {
  const copies = files.filter(({ name }) => holds(table, name));
  const onTop = copies.filter(({ name, path }) => name === path);
  const paths = (onTop.length > 0 ? onTop : copies).map(({ path }) => path);
  if (paths.length <= 1) return paths[0];
  const rivals = listed(paths.slice(0, MOST_LISTED));
  throw new Fault(`${context.shown(folder)} holds ${rivals}, which are the same table. Keep one.`);
}

/** The player's file for each table that has one, as a path within the folder. */
export function findTables(context: SetupContext, folder: string, all: Table[]): Map<Table, string> {
  const isData = (name: string): boolean => all.some((table) => holds(table, name));
  const files = filesUnder(context, folder, isData);
  const strays = files.filter(({ name }) => !isData(name));
  warnOfStrays(context, folder, strays, all);
  if (strays.length === files.length) complainOfNoData(context, folder, files);

  const found = new Map<Table, string>();
  for (const table of all) {
    const file = fileFor(context, folder, table, files);
    if (file) found.set(table, file);
  }
  const missing = all.filter((table) => !found.has(table));
  warnOfPassedOver(context, folder, strays, missing);
  return found;
}
