import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HERO, POINTS } from '../../../src/games/crawl/content/hero.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { SMELLS } from '../../../src/games/crawl/rules/view.ts';
import { packageRoot } from '../../../src/host/home.ts';
import { codeIn as codesIn, page, sorted as distinct, tableIn } from '../../support/manual.ts';
import { CATALOGUE, code } from './catalogue.ts';
import { Room } from './room.ts';
import { SOURCES, variantsOf, wordsOf } from './source.ts';

const table = (...heads: string[]) => tableIn('crawl.md', ...heads);

test.each(Object.entries(CATALOGUE))('the table of %s is as the content has it', (_, expected) => {
  // A matcher would print the whole page, and not a table to paste.
  if (!page('crawl.md').includes(`\n\n${expected}\n`)) throw new Error(`docs/crawl.md should have:\n\n${expected}`);
});

test.each([
  `A bare hand takes ${HERO.blow},`,
  `Sight reaches ${HERO.sight} squares`,
  `The pack holds ${HERO.pack} kinds`,
  `Score is ${POINTS.depth} for each depth`,
  `and ${POINTS.crown.toLocaleString('en')} for the crown`,
])('the page says "%s"', (words) => {
  expect(page('crawl.md').replace(/\s+/g, ' ').includes(words)).toBe(true);
});

test('the table of keys has those of every action', () => {
  const [, ...rows] = table('Key', 'Does');
  const onPage = rows.flatMap((row) => codesIn(row.Key!.replace('Space', '`space`')));
  expect(distinct(onPage)).toEqual(distinct(crawl.controls.actions.flatMap(({ keys }) => keys)));
});

test('the table of commands has those that help has', () => {
  const verbsIn = (usages: string[]) => distinct(usages.map((usage) => usage.split(' ')[0]!));
  const onPage = table('Command', 'Does').flatMap((row) => codesIn(row.Command!));
  // Help has these within the lines of others.
  const inHelp = ['move', 'remove', 'boons', ...crawl.words.help.flatMap(([usage]) => usage.split(', '))];
  expect(verbsIn(onPage)).toEqual(verbsIn(inHelp));
});

describe('the table of the JSON view', () => {
  const room = new Room('>81@O', {
    items: ['key'],
    pack: ['bread'],
    wares: [{ item: 'net', price: 25, sold: false }],
    monsters: { elite: { name: 'Maud', gift: 'wild' } },
  });
  room.play('e');
  const report: Record<string, any> = { ...crawl.words.report(room.view), ...crawl.words.chart(room.view) };
  const rows = table('Field', 'Holds');

  test('has every field', () => {
    expect(distinct(rows.flatMap((row) => codesIn(row.Field!)))).toEqual(distinct(Object.keys(report)));
  });

  test('has the fields of each object, in the order of the objects', () => {
    const shapes = rows.flatMap((row) =>
      [...row.Holds!.matchAll(/\{([\w, ]+)\}/g)].map(([, list]) => list!.split(', ')),
    );
    const { level, gear, pack, stall, wares, exits, bell, here, monsters, items, threats, around } = report;
    const objects = [level, gear, pack[0], stall, wares[0], exits[0], bell, here];
    objects.push(monsters[0], monsters[0].elite, items[0], threats[0], around);
    expect(shapes.map(distinct)).toEqual(objects.map((object) => distinct(Object.keys(object))));
  });

  test('has every smell', () => {
    expect(codesIn(rows.find((row) => row.Field === '`smell`')!.Holds!)).toEqual(SMELLS);
  });
});

test('the table of events has each event with its fields, and each attack and deed', () => {
  const rows = table('Events', 'Fields');
  const onPage = rows.flatMap((row) => {
    const fields = codesIn(row.Fields!.replace(/\(.*?\)/g, ''));
    return codesIn(row.Events!).map((type) => [type, fields]);
  });
  expect(Object.fromEntries(onPage)).toEqual(variantsOf('CrawlEvent'));

  const valuesOf = (event: string) =>
    codesIn(/\(.*\)/.exec(rows.find((row) => row.Events === code(event))!.Fields!)![0]);
  expect(distinct(valuesOf('hurt'))).toEqual(distinct(wordsOf('Attack')));
  expect(distinct(valuesOf('acted'))).toEqual(distinct(wordsOf('Deed')));
});

test('the table of refusals has every code', () => {
  const inGame = SOURCES.flatMap((path) => [...readFileSync(path, 'utf8').matchAll(/refuse\(\s*'([a-z-]+)'/g)]);
  // The host gives these two, for a question that JSON cannot ask and a walk that cannot start.
  const codes = [...inGame.map(([, name]) => name!), 'incomplete', 'cannot-walk'];
  expect(distinct(table('Refused', 'Codes').flatMap((row) => codesIn(row.Codes!)))).toEqual(distinct(codes));
});

test.each(['crawl.md', 'crawl-types.md'])('the source paths in %s exist', (name) => {
  const paths = codesIn(page(name).replace(/```[^]*?```|`` ` ``/g, '')).filter((text) => text.startsWith('src/'));
  expect(paths).not.toEqual([]);
  expect(paths.filter((path) => !existsSync(join(packageRoot, path)))).toEqual([]);
});
