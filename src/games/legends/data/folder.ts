import { decodeText } from '../../../engine/decode.ts';
import { Fault } from '../../../engine/faults.ts';
import { listed } from '../../../engine/prose.ts';
import type { World } from '../../../engine/setup.ts';
import { LONGEST_NAME, MOST_BYTES, type Catalogue } from './catalogue.ts';
import { readTable } from './rows.ts';
import { tables, type Table } from './tables.ts';

export interface Reading {
  catalogue: Catalogue;
  /** For each table: the player's file, if there was one, and how many rows came of it. */
  sources: { table: string; file?: string; rows: number }[];
}

const EXTENSION = /\.(txt|csv|tsv)$/i;

const builtIn = (world: World): string => world.join(world.assets, 'legends');
const stem = (file: string): string => file.toLowerCase().replace(/[\s_-]/g, '');
const holds = (table: Table, file: string): boolean =>
  EXTENSION.test(file) && table.names.some((name) => stem(name) === stem(file).replace(/(\.(txt|csv|tsv))+$/, ''));

function warnOfStrays(world: World, folder: string, files: string[], all: Table[]): void {
  const strays = files.filter((file) => !all.some((table) => holds(table, file)));
  for (const file of strays) {
    const isNear = all.some(({ names }) => stem(file).startsWith(stem(names[0])));
    if (!isNear && (!EXTENSION.test(file) || /^(\.|~|readme|licen[cs]e)/i.test(file))) continue;
    world.warn(`${world.join(folder, file)} is not read: data files have names such as Warriors.txt or Armory.csv.`);
  }
  if (strays.length < files.length) return;
  // A folder full of other things is most likely the wrong one.
  const others = files.filter((file) => !/^(\.|~|readme|licen[cs]e)/i.test(file));
  if (others.length > 0 && !others.some((file) => EXTENSION.test(file))) {
    throw new Fault(
      `${folder} holds no data files, such as Warriors.txt or Armory.csv, but only ${listed(others.slice(0, 5))}.`,
    );
  }
  world.warn(`${folder} holds no data files, so the built-in ones are used.`);
}

/** Namesakes are all kept, and commands tell them apart by a number. */
function giveOwnIds(world: World, things: { id: string; name: string }[]): void {
  const taken = new Set<string>();
  for (const thing of things) {
    const base = thing.id.slice(0, LONGEST_NAME) || 'unnamed';
    thing.id = base;
    for (let number = 2; taken.has(thing.id); number++) thing.id = `${base}-${number}`;
    if (thing.id !== base) world.warn(`More than one row is named ${thing.name}. Commands call the later ${thing.id}.`);
    taken.add(thing.id);
  }
}

function readFolder(world: World, folder: string | undefined): Reading {
  const all = tables();
  const files = folder === undefined ? [] : world.list(folder);
  if (folder !== undefined) warnOfStrays(world, folder, files, all);
  const catalogue: Catalogue = { heroes: [], monsters: [], items: [] };
  const sources = all.map((table) => {
    const own = files.filter((file) => holds(table, file));
    if (own.length > 1) throw new Fault(`${folder} holds ${listed(own)}, which are the same table. Keep one.`);
    const path = own[0] ? world.join(folder!, own[0]) : world.join(builtIn(world), `${table.names[0]}.txt`);
    const entries = readTable(decodeText(world.read(path, MOST_BYTES)), table, path, world.warn);
    for (const entry of entries) {
      if ('hero' in entry) catalogue.heroes.push(entry.hero);
      else if ('monster' in entry) catalogue.monsters.push(entry.monster);
      else catalogue.items.push(entry.item);
    }
    return { table: table.names[0], file: own[0], rows: entries.length };
  });
  if (catalogue.heroes.length === 0)
    throw new Fault(`${folder} has no heroes: Warriors, Sorcerers and Paladins are all empty.`);
  if (catalogue.monsters.length === 0)
    throw new Fault(`${folder} has no monsters: Dragons, Exoskeletons and Spirits are all empty.`);
  giveOwnIds(world, catalogue.heroes);
  giveOwnIds(world, catalogue.items);
  return { catalogue, sources };
}

/** The set-up form asks at every key, and each folder is read only once for it. */
const readings = new WeakMap<World, Map<string | undefined, Reading>>();

/** The data of a folder, with the built-in file for each that it lacks. */
export function readData(world: World, folder?: string): Reading {
  const known = readings.get(world) ?? new Map<string | undefined, Reading>();
  readings.set(world, known);
  if (!known.has(folder)) known.set(folder, readFolder(world, folder));
  return known.get(folder)!;
}

/** Copies the built-in files out, all or none, and returns their names. */
export function exportData(world: World, folder: string): string[] {
  const all = tables();
  const files = [...all.map(({ names }) => `${names[0]}.txt`), 'README.md'];
  const present = world.exists(folder) ? world.list(folder) : [];
  const clash = present.find((file) => /^readme\.md$/i.test(file) || all.some((table) => holds(table, file)));
  if (clash)
    throw new Fault(
      `${world.join(folder, clash)} already exists, and --export-data never overwrites. Name a new folder.`,
    );
  for (const file of files)
    world.write(world.join(folder, file), world.read(world.join(builtIn(world), file), MOST_BYTES));
  return files;
}
