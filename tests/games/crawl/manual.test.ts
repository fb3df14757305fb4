import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BREEDS, BREED_IDS, type BreedId } from '../../../src/games/crawl/content/breeds.ts';
import { DEPTHS } from '../../../src/games/crawl/content/depths.ts';
import { ITEMS, ITEM_IDS, KINDS } from '../../../src/games/crawl/content/items.ts';
import { TERRAINS, TERRAIN_IDS } from '../../../src/games/crawl/content/terrain.ts';
import { LAIR, VAULTS } from '../../../src/games/crawl/content/vaults.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { SMELLS } from '../../../src/games/crawl/rules/view.ts';
import { habitsOf } from '../../../src/games/crawl/text/describe.ts';
import { packageRoot } from '../../../src/host/home.ts';
import { page, tableIn } from '../../support/manual.ts';
import { Room } from './room.ts';
import { SOURCES, variantsOf, wordsOf } from './source.ts';

const table = (...heads: string[]) => tableIn('crawl.md', ...heads);
const rowsOf = (...heads: string[]) => table(...heads).map((row) => Object.values(row));

/** As the page must write it inside a table. */
const code = (text: string) => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text.replace('|', '\\|')}\``);
const codesIn = (text: string) => [...text.matchAll(/`([^`]+)`/g)].map(([, inside]) => inside!);
const distinct = (words: readonly string[]) => [...new Set(words)].sort();

test('the table of monsters is the table of breeds', () => {
  const depthsOf = (id: BreedId) =>
    BREEDS[id].depths?.join('-') ?? (id === LAIR.keeper ? `${DEPTHS.length}` : 'summoned');
  expect(rowsOf('', 'Monster')).toEqual(
    BREED_IDS.map((id) => {
      const { letter, name, health, strength } = BREEDS[id];
      return [code(letter), name, code(id), depthsOf(id), `${health}`, `${strength}`, habitsOf(BREEDS[id]).join('; ')];
    }),
  );
});

test('the table of items', () => {
  expect(rowsOf('', 'Item')).toEqual(
    ITEM_IDS.map((id) => [code(KINDS[ITEMS[id].kind].mark), ITEMS[id].name, code(id), ITEMS[id].about]),
  );
});

test('the table of ground', () => {
  expect(rowsOf('Screen', 'Text')).toEqual(
    TERRAIN_IDS.filter((id) => id !== 'unknown').map((id) => {
      const { tile, mark, name, about } = TERRAINS[id];
      return [code(tile.trim()), code(mark), name, code(id), about];
    }),
  );
});

test('the table of levels, and the number of vaults', () => {
  expect(rowsOf('Depth', 'Name')).toEqual(
    DEPTHS.map(({ name, style, width, height, vaults, gated }, above) => {
      const stairs = gated ? 'stairs behind a locked door' : 'stairs';
      const wayOn = above + 1 === DEPTHS.length ? 'the crown, behind a locked door' : stairs;
      return [`${above + 1}`, name, style, `${width}x${height}`, `${vaults}`, wayOn];
    }),
  );
  expect(page('crawl.md')).toContain(`come from ${VAULTS.length} drawings`);
});

describe('the table of keys', () => {
  const rows = table('Key', 'Command');
  const keysOf = (row: Record<string, string>) => codesIn(row.Key!.replace('Space', '`space`'));

  test('has the keys of each action beside its command', () => {
    const commands: Record<string, string> = { inventory: 'use', fire: 'shoot' };
    const onPage = rows.slice(1, -1).map((row) => [codesIn(row.Command!)[0]!.split(' ')[0], keysOf(row)]);
    const inCode = crawl.controls.actions.map(({ id, keys }) => [commands[id] ?? id, keys]);
    expect(Object.fromEntries(onPage)).toEqual(Object.fromEntries(inCode));
  });

  test('has the commands that help has', () => {
    const verbsIn = (usages: string[]) => distinct(usages.map((usage) => usage.split(' ')[0]!));
    const onPage = rows.flatMap((row) => codesIn(row.Command!));
    // Help has these two within the lines of others.
    const inHelp = ['move', 'remove', ...crawl.words.help.flatMap(([usage]) => usage.split(', '))];
    expect(verbsIn(onPage)).toEqual(verbsIn(inHelp));
  });
});

describe('the table of the JSON view', () => {
  const room = new Room('1@O', { items: ['key'], pack: ['bread'] });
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
    const { level, gear, pack, here, monsters, items, threats, around } = report;
    expect(shapes).toEqual([level, gear, pack[0], here, monsters[0], items[0], threats[0], around].map(Object.keys));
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
