import { Fault, UsageFault } from '../../engine/faults.ts';
import { readToggle, readWhole, type Choice, type Setup, type SetupContext, type Values } from '../../engine/setup.ts';
import { checksum } from '../../strings/checksum.ts';
import { count, listed, quoted } from '../../strings/prose.ts';
import { slug, type Recruit } from './content/data/catalogue.ts';
import { accountOf, listsOf } from './content/data/check.ts';
import { exportData, readData } from './content/data/folder.ts';
import { CLASS_IDS, MOST_HEROES } from './content/heroes.ts';
import { SIZES } from './content/realms.ts';
import { resembling } from './rules/queries/naming.ts';
import type { Options } from './rules/view.ts';

const MOST_NAMES_LISTED = 20;

function readFolderName(values: Values, field: string): string | undefined {
  if (values[field]?.trim() === '') throw new UsageFault(`${field} must name a folder.`, field);
  return values[field];
}

/** The first of each class, and then whoever comes next. */
function usualParty(recruits: Recruit[]): Recruit[] {
  const firsts = CLASS_IDS.flatMap((calling) => recruits.find((recruit) => recruit.class === calling) ?? []);
  return [...new Set([...firsts, ...recruits])].slice(0, MOST_HEROES);
}

function readRecruit(text: string, recruits: Recruit[]): Recruit {
  const found = resembling(text, recruits);
  if (found.length === 1) return found[0]!;
  const names = (some: Recruit[]): string[] => some.slice(0, MOST_NAMES_LISTED).map(valueOf);
  throw new UsageFault(
    found.length > 1
      ? `heroes: ${quoted(text)} could be ${listed(names(found), 'or')}.`
      : `heroes: nobody is called ${quoted(text)}. Choose from ${listed(names(recruits))}.`,
    'heroes',
  );
}

function readParty(text: string | undefined, recruits: Recruit[]): Recruit[] {
  if (text === undefined) return usualParty(recruits);
  const names = text
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  if (names.length === 0 || names.length > MOST_HEROES)
    throw new UsageFault(`heroes takes 1 to ${MOST_HEROES} names with commas between, not ${names.length}.`, 'heroes');
  const party = names.map((name) => readRecruit(name, recruits));
  const twice = party.find((recruit, at) => party.indexOf(recruit) !== at);
  if (twice) throw new UsageFault(`heroes: ${twice.name} can join the party only once.`, 'heroes');
  return party;
}

/** A hero's name where it picks that hero out of a list with commas, else the id. */
function valueOf({ id, name }: Recruit): string {
  return slug(name) === id ? name.replace(/ ?, ?/g, ' ').trim() : id;
}

const statsRow = (calling: string, ...stats: (string | number)[]): string =>
  calling.padEnd(8) + stats.map((stat) => ` ${stat}`.padStart(5)).join('');

function choices(values: Values, context: SetupContext): Choice[] {
  try {
    return readData(context, values.data).catalogue.heroes.map((hero) => ({
      value: valueOf(hero),
      detail: statsRow(hero.class, hero.mana, hero.strength, hero.agility, hero.dexterity, hero.gold, hero.experience),
    }));
  } catch (error) {
    // The form is already showing what `resolve` found wrong with the folder, and offers the built-in heroes meanwhile.
    if (error instanceof Fault && values.data !== undefined) return choices({}, context);
    throw error;
  }
}

function exportTo(target: string, context: SetupContext, json: boolean): string[] {
  const files = exportData(context, target);
  if (json) return [JSON.stringify({ folder: target, files })];
  const folder = context.shown(target);
  return [
    `Wrote ${count(files.length, 'file')} to ${folder}`,
    `Edit them, then play: dungeon legends --data ${folder}`,
  ];
}

function errand(values: Values, context: SetupContext, json: boolean): string[] | undefined {
  const target = readFolderName(values, 'export-data');
  const checks = readToggle(values, 'check');
  if (target !== undefined) {
    if (checks || values.data !== undefined)
      throw new UsageFault('--export-data copies the built-in data, so leave out --data and --check.', 'export-data');
    return exportTo(target, context, json);
  }
  if (!checks) return undefined;
  const reading = readData(context, readFolderName(values, 'data'));
  if (values.heroes !== undefined) readParty(values.heroes, reading.catalogue.heroes);
  return json ? [JSON.stringify(listsOf(reading))] : accountOf(reading);
}

export const setup: Setup<Options> = {
  fields: [
    {
      id: 'heroes',
      label: 'Heroes',
      kind: 'pick',
      argument: 'names',
      most: MOST_HEROES,
      help: `Up to ${MOST_HEROES} heroes, by name or number, with commas between.`,
      question: `Who goes? Choose up to ${MOST_HEROES} heroes`,
      legend: statsRow('Class', 'Mana', 'Str', 'Agi', 'Dex', 'Gold', 'Exp'),
      choices,
    },
    {
      id: 'size',
      label: 'Size',
      kind: 'number',
      help: `Tiles along each side, ${SIZES.least} to ${SIZES.most}.`,
      gloss: () => 'tiles along each side of the world',
    },
    {
      id: 'data',
      label: 'Data folder',
      kind: 'text',
      argument: 'dir',
      help: 'A folder of heroes, monsters and items. A file that it lacks is built in.',
    },
    {
      id: 'check',
      label: 'Check',
      kind: 'toggle',
      flagOnly: true,
      help: 'Report what the data holds, and play nothing.',
    },
    {
      id: 'export-data',
      label: 'Export data',
      kind: 'text',
      argument: 'dir',
      flagOnly: true,
      help: 'Copy the built-in data to a folder, for editing.',
    },
  ],
  examples: [
    ['', 'choose a party and set out'],
    ['--heroes hedda,ysolde --size 10', 'two heroes in larger lands'],
    ['--export-data mine', 'copy the heroes, monsters and items out for editing'],
    ['--data mine --check', 'see how your files are read'],
  ],
  resolve(values, context) {
    const size = readWhole(values, 'size', SIZES.least, SIZES.most) ?? SIZES.usual;
    const folder = readFolderName(values, 'data');
    const { catalogue } = readData(context, folder);
    const heroes = readParty(values.heroes, catalogue.heroes).map(valueOf);
    const data = folder === undefined ? null : { folder, edition: checksum(JSON.stringify(catalogue)) };
    return { options: { size, heroes, data }, data: catalogue };
  },
  values: ({ size, heroes, data }) => ({ heroes: heroes.join(','), size: `${size}`, data: data?.folder }),
  label: ({ size, heroes, data }) =>
    `${size}x${size}, ${count(heroes.length, 'hero', 'heroes')}${data ? `, data ${data.edition}` : ''}`,
  errand,
};
