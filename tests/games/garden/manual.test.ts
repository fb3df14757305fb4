import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sumOf } from '../../../src/engine/numbers.ts';
import { BREATHER, LEVELS, MOST_LIVES, GUESTS } from '../../../src/games/garden/content/levels.ts';
import { PLANTS, PLANT_KINDS, USUAL_KINDS, type PlantKind } from '../../../src/games/garden/content/plants.ts';
import { POINTS } from '../../../src/games/garden/content/points.ts';
import { SUN } from '../../../src/games/garden/content/sun.ts';
import { ENDLESS } from '../../../src/games/garden/content/endless.ts';
import { TWISTS, TWIST_KINDS } from '../../../src/games/garden/content/twists.ts';
import { BEARINGS } from '../../../src/games/garden/screen/looks.ts';
import { ZOMBIES, ZOMBIE_KINDS, type Tricks } from '../../../src/games/garden/content/zombies.ts';
import { garden } from '../../../src/games/garden/index.ts';
import type { GardenEvent } from '../../../src/games/garden/rules/events.ts';
import { describeEffect } from '../../../src/games/garden/text/describe.ts';
import { packageRoot } from '../../../src/host/home.ts';
import { minutes } from '../../../src/strings/prose.ts';
import { page, tableIn } from '../../support/manual.ts';
import { twisted } from './plot.ts';

const PAGE = 'garden.md';
const prose = page(PAGE).replace(/\s+/g, ' ');
const table = (...heads: string[]) => tableIn(PAGE, ...heads);
const matches = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, found]) => found!);
const codeIn = (text = '') => matches(text, /`([^`]+)`/g);
const sorted = (names: string[]) => [...new Set(names)].sort();
const keysOf = (action: string) => garden.controls.actions.find(({ id }) => id === action)!.keys;

/** The page says more than the almanac has room for of some plants. */
function effectOf(kind: PlantKind): string {
  const { behaviour, health } = PLANTS[kind];
  switch (behaviour.type) {
    case 'shoot':
    case 'make-sun':
    case 'shine':
    case 'prick':
    case 'lob':
    case 'push':
      return describeEffect(kind);
    case 'block': {
      const others = new Set(PLANT_KINDS.filter((other) => other !== kind).map((other) => PLANTS[other].health));
      return `${health} health, where the others have ${[...others].join(' or ')}`;
    }
    case 'explode': {
      const { damage, rows, cols, delay } = behaviour;
      const area = rows === 0 ? 'its whole row' : `${2 * rows + 1}x${2 * cols + 1} squares`;
      return `${damage} damage to ${area} after ${delay} s`;
    }
    case 'trap':
      return `${behaviour.damage} damage to its square and half the next, armed after ${behaviour.delay} s`;
    case 'swallow': {
      const next = behaviour.reach === 1 ? 'the next' : `the next ${behaviour.reach}`;
      return `swallows any zombie in its square or ${next}, then chews for ${behaviour.chewsFor} s`;
    }
  }
}

function trickOf({ armour, shield, burrow, hurries, warm, leap, rage, plate, regrows, carries }: Tricks): string {
  const told = [
    armour && `${armour} armour`,
    shield && 'only pips meet the armour, and it keeps frost off',
    burrow && `tunnels to column ${Math.floor(burrow.until)} at ${burrow.pace} s a square`,
    hurries && `other kinds in its row walk ${hurries} times as fast`,
    warm && 'cannot be slowed',
    leap && `jumps the first plant, then takes ${leap.pace} s a square`,
    rage && `at ${rage.below === 0.5 ? 'half' : rage.below} health, walks and bites ${rage.times} times as fast`,
    plate && `takes ${plate} less from every hit`,
    regrows && `regains ${regrows} health a second`,
    carries && `a ${carries} climbs out when it falls, unless it is mown or swallowed`,
  ];
  return told.filter(Boolean).join('; ') || 'none';
}

test('flags', () => {
  const rows = table('Flag');
  const flags = garden.setup.fields.map(({ id, kind }) => (kind === 'toggle' ? `\`--${id}\`` : `\`--${id} N\``));
  expect(rows.map(({ Flag }) => Flag)).toEqual(flags);
  expect(rows[1]!.Meaning).toContain(`1 to ${MOST_LIVES}.`);
  expect(rows[1]!.Meaning).toContain(`uses ${garden.setup.simulated!.lives}.`);
});

test('keys and commands', () => {
  const hostKeys = ['arrows, WASD', '`p`', ''];
  const rows = table('Key', 'Mouse').filter(({ Key }) => !hostKeys.includes(Key!));
  const seedKeys = USUAL_KINDS.flatMap((kind) => keysOf(`choose-${kind}`));
  const actions = garden.controls.actions.filter(({ group }) => group !== 'choose');
  const commandFor = (id: string) =>
    garden.words.help.find(([usage]) => usage.split(' ')[0] === id.replace('shed', 'bring'))?.[0];
  expect(rows.map(({ Key, Command }) => [Key!.replaceAll('`', '').toLowerCase(), codeIn(Command)[0]])).toEqual([
    [`${seedKeys[0]}-${seedKeys.at(-1)}`, undefined],
    ...actions.map(({ id, keys }) => [keys.join(', '), commandFor(id)]),
  ]);
  expect(rows.flatMap(({ Command }) => codeIn(Command))).toEqual(garden.words.help.map(([usage]) => usage));
});

test('plants', () => {
  expect(table('Key', 'Kind')).toEqual(
    PLANT_KINDS.map((kind) => ({
      Key: USUAL_KINDS.some((usual) => usual === kind) ? keysOf(`choose-${kind}`).join() : '',
      Kind: `\`${kind}\``,
      Name: PLANTS[kind].name,
      'From level': `${PLANTS[kind].from}`,
      Sun: `${PLANTS[kind].price}`,
      'Wait, s': `${PLANTS[kind].wait}`,
      Effect: effectOf(kind),
    })),
  );
});

test('zombies', () => {
  expect(table('Kind', 'From level')).toEqual(
    ZOMBIE_KINDS.map((kind) => ({
      Kind: `\`${kind}\``,
      'From level': `${GUESTS.find((guest) => guest.kind === kind)?.from ?? LEVELS.findIndex(({ breeds }) => breeds.includes(kind)) + 1}`,
      Initial: `\`${BEARINGS[kind].initial}\``,
      Health: `${ZOMBIES[kind].health}`,
      'Bite a second': `${ZOMBIES[kind].bite}`,
      'Seconds a square': `${ZOMBIES[kind].pace}`,
      Threat: `${ZOMBIES[kind].threat}`,
      Trick: trickOf(ZOMBIES[kind].tricks),
    })),
  );
});

test('twists', () => {
  expect(table('Twist')).toMatchObject(
    TWIST_KINDS.map((kind) => ({
      Twist: `\`${kind}\``,
      'From level': `${TWISTS[kind].from}`,
      'Threat times': `${TWISTS[kind].threat}`,
    })),
  );
});

test('levels', () => {
  expect(table('Level', 'Name')).toMatchObject(
    LEVELS.map(({ name, waves, lastWaveAt, twists }, at) => ({
      Level: `${at + 1}`,
      Name: name,
      Twists: `${twists}`,
      Waves: `${waves.length}`,
      'Last wave': minutes(lastWaveAt),
      Threat: `${sumOf(waves, (threat) => threat)}`,
    })),
  );
});

test.each([
  `${SUN.start} sun and five mowers. A token of ${SUN.token} sun falls every ${SUN.fallsEvery} s.`,
  `Every token fades after ${SUN.fadesAfter} s.`,
  `starts again after ${BREATHER} s`,
  `A zombie scores ${POINTS.threat} times its threat.`,
  `scores ${POINTS.level} times its number, and ${POINTS.mower} for each mower kept.`,
  `loses all that the try had scored, and a penalty of ${POINTS.failure}.`,
  `${TWISTS.stones.stones} squares`,
  `starts with ${TWISTS.night.sun} more.`,
  `starts with ${TWISTS['no-mowers'].sun} more sun.`,
  `Fog covers column ${TWISTS.fog.fogFrom} and beyond.`,
  `A wave comes every ${ENDLESS.waveEvery} s and scores ${POINTS.wave}.`,
])('the page says "%s"', (sentence) => {
  expect(prose).toContain(sentence);
});

test('fields of the view', () => {
  const view = twisted('stones', 's', 'po......Z').wait(0.1).state.known;
  const report = garden.words.report(view) as Record<string, unknown>;
  const rows = table('Field of `view`').map((row) => [codeIn(row['Field of `view`']), row.Holds!] as const);
  const fields = [...Object.keys(report), ...Object.keys(garden.words.chart(view))];
  expect(sorted(rows.flatMap(([names]) => names))).toEqual(sorted(fields));

  const lists = Object.entries(report).filter(
    (entry): entry is [string, object[]] => Array.isArray(entry[1]) && typeof entry[1][0] === 'object',
  );
  expect(lists).toHaveLength(8);
  for (const [name, [item]] of lists) {
    const [, holds] = rows.find(([names]) => names.includes(name))!;
    // A colon leads on to a field's values.
    expect([name, sorted(codeIn(holds.split(':')[0]))]).toEqual([name, sorted(Object.keys(item!))]);
  }
});

test('events', () => {
  // The compiler holds this to the union: a type or a field that is missing or unknown is an error.
  type FieldsOf<Type, Event = GardenEvent> = Event extends { type: infer Types }
    ? Type extends Types
      ? Record<Exclude<keyof Event, 'type'>, true>
      : never
    : never;
  const square = { row: true, col: true } as const;
  const plant = { plant: true, ...square } as const;
  const zombie = { zombie: true, row: true } as const;
  const declared: { [Type in GardenEvent['type']]: FieldsOf<Type> } = {
    planted: plant,
    dug: plant,
    eaten: plant,
    exploded: plant,
    sneezed: plant,
    'sun-appeared': square,
    'sun-faded': square,
    collected: { sun: true },
    brought: { seeds: true },
    weather: { twists: true },
    wave: { wave: true, huge: true },
    'huge-wave-near': { last: true },
    arrived: zombie,
    killed: zombie,
    swallowed: zombie,
    leapt: zombie,
    enraged: zombie,
    'armour-lost': zombie,
    surfaced: zombie,
    'mower-started': { row: true },
    'level-started': { level: true, again: true },
    'level-won': { level: true, points: true, unlocked: true, bonus: true },
    'level-failed': { level: true, ...zombie, lost: true, forfeit: true, penalty: true },
  };
  const documented = table('Events').flatMap(({ Events, Fields }) =>
    codeIn(Events).map((type) => [type, codeIn(Fields)]),
  );
  expect(documented).toEqual(Object.entries(declared).map(([type, fields]) => [type, Object.keys(fields)]));
});

test('refusal codes', () => {
  const folder = join(packageRoot, 'src', 'games', 'garden');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  const codes = files.flatMap((name) => matches(readFileSync(join(folder, name), 'utf8'), /refuse\(\s*'([^']+)'/g));
  const [sentence] = matches(prose, /Refusal codes: ([^.]+)\./g);
  // The host refuses a bad count after `tick`.
  expect(sorted(codeIn(sentence))).toEqual(sorted([...codes, 'bad-ticks']));
});
