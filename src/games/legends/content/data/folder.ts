import { Fault, fewWarnings } from '../../../../engine/faults.ts';
import type { SetupContext } from '../../../../engine/setup.ts';
import { LONGEST_NAME, MOST_BYTES, type Catalogue } from './catalogue.ts';
import type { Warn } from './cells.ts';
import { readTable } from './file.ts';
import { findTables, holds } from './find-files.ts';
import { tables, type Table } from './tables.ts';

export interface Reading {
  catalogue: Catalogue;
  /** For each table: the player's file, if there was one, and how many rows came of it. */
  sources: { table: string; file?: string; rows: number }[];
}

const builtIn = (context: SetupContext): string => context.join(context.assets, 'legends');

/** An id can be longer than its name, as when a ligature is spelled out. Half a character must not be left by the cut. */
function shortened(id: string): string {
  const isCutInPair = (id.codePointAt(LONGEST_NAME - 1) ?? 0) > 0xffff;
  return id.slice(0, isCutInPair ? LONGEST_NAME - 1 : LONGEST_NAME);
}

/** Namesakes are all kept, and commands tell them apart by a number. */
function giveOwnIds(things: { id: string; name: string }[], warn: Warn): void {
  const taken = new Set<string>();
  for (const thing of things) {
    const base = shortened(thing.id) || 'unnamed';
    thing.id = base;
    for (let number = 2; taken.has(thing.id); number++) thing.id = `${base}-${number}`;
    if (thing.id !== base) warn(`More than one row is named ${thing.name}. Commands call the later ${thing.id}.`);
    taken.add(thing.id);
  }
}

function readFolder(context: SetupContext, folder: string | undefined): Reading {
  const all = tables();
  const own = folder === undefined ? new Map<Table, string>() : findTables(context, folder, all);
  const catalogue: Catalogue = { heroes: [], monsters: [], items: [] };
  const sources = all.map((table) => {
    const file = own.get(table);
    const path = file ? context.join(folder!, file) : context.join(builtIn(context), `${table.names[0]}.txt`);
    const shown = context.shown(path);
    const entries = readTable(context.read(path, MOST_BYTES), table, shown, fewWarnings(shown, context.warn));
    for (const entry of entries) {
      if ('hero' in entry) catalogue.heroes.push(entry.hero);
      else if ('monster' in entry) catalogue.monsters.push(entry.monster);
      else catalogue.items.push(entry.item);
    }
    return { table: table.names[0], file, rows: entries.length };
  });
  const shown = context.shown(folder ?? builtIn(context));
  if (catalogue.heroes.length === 0)
    throw new Fault(`${shown} has no heroes: Warriors, Sorcerers and Paladins are all empty.`);
  if (catalogue.monsters.length === 0)
    throw new Fault(`${shown} has no monsters: Dragons, Exoskeletons and Spirits are all empty.`);
  const warn = fewWarnings(shown, context.warn);
  giveOwnIds(catalogue.heroes, warn);
  giveOwnIds(catalogue.items, warn);
  return { catalogue, sources };
}

/** The set-up form asks at every key, and each folder is read only once for it. */
const readings = new WeakMap<SetupContext, Map<string | undefined, Reading>>();

/** The data of a folder, with the built-in file for each that it lacks. All who ask share it, so none may change it. */
export function readData(context: SetupContext, folder?: string): Reading {
  const known = readings.get(context) ?? new Map<string | undefined, Reading>();
  readings.set(context, known);
  if (!known.has(folder)) known.set(folder, readFolder(context, folder));
  return known.get(folder)!;
}

/** Copies the built-in files out, all or none, and returns their names. */
export function exportData(context: SetupContext, folder: string): string[] {
  const all = tables();
  const files = [...all.map(({ names }) => `${names[0]}.txt`), 'README.md'];
  const present = context.exists(folder) ? context.list(folder) : [];
  const clash = present.find((file) => /^readme\.md$/i.test(file) || all.some((table) => holds(table, file)));
  if (clash)
    throw new Fault(
      `${context.shown(context.join(folder, clash))} already exists, and --export-data never overwrites. Name a new folder.`,
    );
  const contentOf = (file: string): string => context.read(context.join(builtIn(context), file), MOST_BYTES);
  context.write(
    folder,
    files.map((file) => [file, contentOf(file)]),
  );
  return files;
}
