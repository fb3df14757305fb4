import { readFileSync } from 'node:fs';
import type { Action } from '../../../src/engine/controls.ts';
import { TICKS_A_SECOND } from '../../../src/engine/time.ts';
import { BUILDINGS, BUILDING_KINDS, DEFENCE_KINDS } from '../../../src/games/raid/content/buildings.ts';
import { HEROES, HERO_KINDS, type Weapon } from '../../../src/games/raid/content/heroes.ts';
import { LEVELS, RETRY } from '../../../src/games/raid/content/levels.ts';
import { POINTS } from '../../../src/games/raid/content/score.ts';
import { HEAL, RAGE } from '../../../src/games/raid/content/spells.ts';
import {
  BUDGET,
  DEFAULT_ARMY,
  TROOPS,
  TROOP_KINDS,
  TROOP_RELOAD,
  type TroopKind,
} from '../../../src/games/raid/content/troops.ts';
import { DRAWN_KINDS, VILLAGES } from '../../../src/games/raid/content/villages.ts';
import { commandsOf } from '../../../src/games/raid/rules/commands.ts';
import { raidSchema } from '../../../src/games/raid/rules/view.ts';
import { art } from '../../../src/games/raid/screen/art.ts';
import { controls } from '../../../src/games/raid/screen/controls.ts';
import { chartOf, reportOf } from '../../../src/games/raid/text/report.ts';
import { SHARED_ACTIONS } from '../../../src/host/keymap.ts';
import { toAscii } from '../../../src/strings/ascii.ts';
import { capital } from '../../../src/strings/prose.ts';
import { page, tableIn } from '../../support/manual.ts';
import { staged } from './picture.ts';

const table = (...heads: string[]) => tableIn('raid.md', ...heads);
const prose = page('raid.md').replaceAll('\n', ' ');
const matchesIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found!);
const codeIn = (text = '') => matchesIn(text, /`([^`]+)`/g);
const numbersIn = (text = '') => matchesIn(text, /(\d+)/g).map(Number);
const sorted = (words: Iterable<string>) => [...new Set(words)].sort();
const source = (file: string) => readFileSync(new URL(`../../../src/games/raid/${file}`, import.meta.url), 'utf8');
const seconds = (ticks: number) => ticks / TICKS_A_SECOND;

test('the marks are those of the sprites that stay on the field', () => {
  const { sprites } = art().field!;
  const healthy = (kinds: readonly string[]) => kinds.map((kind) => `${kind}-good`);
  const row = (meaning: string, ...names: string[]) => [
    expect.stringContaining(meaning),
    names.map((name) => sprites[name]!.frames[0]!.rows[0]),
    names.map((name) => toAscii((sprites[name]!.ascii ?? sprites[name]!.frames)[0]!.rows[0]!)),
  ];
  expect(table('Mark').map((one) => [one.Meaning, codeIn(one.Mark), codeIn(one.ASCII)])).toEqual([
    row(HERO_KINDS.map((kind) => `the ${HEROES[kind].title}`).join(', '), ...healthy(HERO_KINDS)),
    row(TROOP_KINDS.join(', '), ...healthy(TROOP_KINDS)),
    row('camp', 'camp'),
    row('faces', 'facing-east'),
    row('volley', 'sight-0'),
    row('Eagle', 'far-sight-0'),
    row('hut', 'hut-good'),
    row('wall', 'wall-good-0'),
    ...DEFENCE_KINDS.map((kind) => row(BUILDINGS[kind].name, `${kind}-good`)),
    row('pond', 'pond'),
    row('in range', 'range'),
    row('rubble', 'rubble'),
    row('fallen hero', 'grave'),
  ]);
});

test('the keys are those of the actions, and the commands those of the rules', () => {
  const actions = [...SHARED_ACTIONS, ...controls.actions];
  const keysOf = (wanted: (action: Action) => boolean) => actions.filter(wanted).flatMap(({ keys }) => keys);
  const keysIn = (group: string) => keysOf((action) => action.group === group);
  const keyFor = (id: string) => `\`${keysOf((action) => action.id === id)}\``;
  const spans = TROOP_KINDS.map(keysIn).map((keys) => `\`${keys.join('')}\``);
  const rows = table('Key', 'Command');
  expect(rows.map((row) => [row.Key, row.Command])).toEqual([
    [`arrows, \`${keysIn('move').join('')}\``, '`move DIR`'],
    ['Shift and an arrow', '`face DIR`'],
    [capital(codeIn(keyFor('attack'))[0]!), '`attack`'],
    [keyFor('special'), '`special`'],
    [['heal', 'rage', 'nuke'].map(keyFor).join(' '), '`heal` `rage` `nuke`'],
    [spans.join(' '), '`send TROOP POINT`'],
    [keyFor('army'), '`army TROOP N ...`'],
    [keyFor('give-up'), '`give-up`'],
    ['', '`retry`'],
    [keyFor('fast'), ''],
    [keyFor('pause'), ''],
    ['', '`tick [N]`'],
  ]);
  expect(keysIn('face')).toEqual(['shift+up', 'shift+right', 'shift+down', 'shift+left']);

  const verbsOf = (commands: string[]) => sorted(commands.map((command) => command.split(/[ -]/)[0]!));
  const verbs = verbsOf(rows.flatMap((row) => codeIn(row.Command)));
  const { raid } = staged('K');
  raid.hero.health--;
  raid.isScouting = true;
  expect(verbs).toEqual(verbsOf([...commandsOf(raid).list, 'retry']));
  expect(verbsOf([...controls.actions.map(({ id }) => id), 'move', 'tick', 'retry'])).toEqual(
    sorted([...verbs, 'fast']),
  );
});

test('the heroes', () => {
  const reachOf = ({ shape, radius, ahead }: Weapon) => {
    if (shape === 'disc') return [radius];
    return radius === 0 ? [] : [2 * radius + 1, 2 * radius + 1, ahead];
  };
  const rows = table('Hero', 'Health by level', 'Attack, twice a second', 'Special');
  expect(rows.map(({ Hero, ...rest }) => [Hero, ...Object.values(rest).map(numbersIn)])).toEqual(
    Object.values(HEROES).map(({ title, health, weapon, special }) => {
      const delay = special.delay > 1 ? [seconds(special.delay)] : [];
      const specials = [special.damage, ...reachOf(special), ...delay, seconds(special.recharge)];
      return [title, health, [weapon.damage, ...reachOf(weapon)], specials];
    }),
  );
  for (const { weapon, speed } of Object.values(HEROES)) {
    expect(seconds(weapon.recharge)).toBe(0.5);
    expect(prose).toContain(`Both walk ${speed} tiles a second`);
  }
});

test('the troops', () => {
  const rows = table('Troop', 'Default', 'Cost', 'Health', 'Damage a second', 'Tiles a second', 'Range', 'Behaviour');
  expect(rows.map((row) => Object.values(row).slice(0, -1))).toEqual(
    Object.entries(TROOPS).map(([kind, { cost, health, damage, speed, range }]) =>
      [kind, DEFAULT_ARMY[kind as TroopKind], cost, health, damage / seconds(TROOP_RELOAD), speed, range].map(String),
    ),
  );
  const thatSay = (words: string) => rows.filter((row) => row.Behaviour!.includes(words)).map((row) => row.Troop);
  expect(thatSay('Flies')).toEqual(TROOP_KINDS.filter((kind) => TROOPS[kind].flies));
  expect(thatSay('defences first')).toEqual(TROOP_KINDS.filter((kind) => TROOPS[kind].huntsDefences));
});

test('the spells', () => {
  expect(table('Spell').map((row) => [row.Spell, row.Uses, numbersIn(row.Effect)])).toEqual([
    ['heal', `${HEAL.uses} a level`, [HEAL.factor * 100]],
    ['rage', `${RAGE.uses} a level`, [seconds(RAGE.ticks)]],
    ['nuke', '1 a run', []],
  ]);
  expect(RAGE.factor).toBe(2);
});

test('the defences', () => {
  expect(table('Defence').map((row) => Object.values(row).slice(0, -1))).toEqual(
    DEFENCE_KINDS.map((kind) => {
      const { range, reload, power } = BUILDINGS[kind].gun!;
      return [BUILDINGS[kind].name, range, seconds(reload), power].map(String);
    }),
  );
});

test('the levels', () => {
  const kinds = ['wall', 'hut', 'cannon', 'hall'] as const;
  expect(table('Level')).toEqual(
    LEVELS.map((level, at) => ({
      Level: `${at + 1} ${level.name}`,
      'Damage a shot': `${level.damage}`,
      Huts: `${level.innerHuts + level.outerHuts}`,
      'Health of wall, hut, defence, hall': kinds.map((kind) => BUILDINGS[kind].health * level.toughness).join(', '),
    })),
  );
  expect(BUILDINGS.tower).toMatchObject({ health: BUILDINGS.cannon.health, points: BUILDINGS.cannon.points });
});

test('the villages', () => {
  expect(table('Village').map((row) => Object.values(row).slice(0, -1))).toEqual(
    DRAWN_KINDS.map((kind) => [kind, ...DEFENCE_KINDS.map((defence) => VILLAGES[kind].defences[defence].join(', '))]),
  );
});

test('the budget and the price of another try', () => {
  expect(prose).toContain(`a budget of ${BUDGET}:`);
  expect(numbersIn(/## Another try(.*?)##/.exec(prose)?.[1])).toEqual([RETRY.points, RETRY.ticks]);
});

test('the points', () => {
  const { wall, hut, cannon, hall } = BUILDINGS;
  const buildings = [wall, hut, cannon, hall].map(({ points }) => points);
  const section = /## Score(.*?)##/.exec(prose)?.[1];
  expect(numbersIn(section)).toEqual([...buildings, POINTS.second, POINTS.survivor, POINTS.star]);
});

test('the fields of the JSON view', () => {
  const { raid } = staged('KBHCW');
  const report: any = reportOf(raid);
  const rows = table('Field of `view`');
  const fields = rows.flatMap((row) => codeIn(row['Field of `view`']));
  expect(sorted(fields)).toEqual(sorted([...Object.keys(report), 'hero.special']));

  const namedFor = (field: string) => sorted(codeIn(rows.find((row) => row['Field of `view`'] === field)?.Content));
  const keysOf = (...objects: object[]) => objects.flatMap((object) => Object.keys(object));
  const kinds = BUILDING_KINDS.filter((kind) => kind !== 'wall');
  expect(namedFor('`phase`')).toEqual(sorted(raidSchema.entries.phase.options));
  expect(namedFor('`hero`')).toEqual(sorted(keysOf(report.hero)));
  expect(namedFor('`hero.special`')).toEqual(sorted(keysOf(report.hero.special, report.hero.aim)));
  expect(namedFor('`troops`')).toEqual(sorted(keysOf(...report.troops)));
  expect(namedFor('`buildings`')).toEqual(sorted([...keysOf(...report.buildings), ...kinds]));
  expect(namedFor('`tally`')).toEqual(sorted(keysOf(report.tally)));
  expect(codeIn(/The answer to `map` adds (.*?)\./.exec(prose)?.[1])).toEqual(keysOf(chartOf(raid)));
});

test('the events', () => {
  const types = matchesIn(source('rules/events.ts'), /type: '([a-z-]+)'/g);
  expect(types).toContain('won');
  expect(codeIn(/Events: (.*?)\./.exec(prose)?.[1])).toEqual(types);
});

test('the refusals', () => {
  const codes = matchesIn(source('rules/commands.ts'), /refuse\(\s*'([a-z-]+)'/g);
  expect(sorted(table('Refusal').flatMap((row) => codeIn(row.Refusal)))).toEqual(sorted(codes));
});
