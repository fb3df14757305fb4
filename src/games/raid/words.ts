import type { Line } from '../../engine/scene.ts';
import { secondsLeft } from '../../engine/time.ts';
import { healthRole } from '../../engine/widgets.ts';
import type { Meaning, Words } from '../../engine/words.ts';
import { bearing, readDirection, readMove, type Point } from '../../grid/directions.ts';
import { capital, count, listed, minutes } from '../../strings/prose.ts';
import { LETTERS } from './art.ts';
import { BUILDINGS, HEROES, LEVELS, TROOP_KINDS, type Weapon } from './content.ts';
import { accountOf } from './ending.ts';
import { CELLS, HEIGHT, WIDTH, ahead, cellOf, cellsIn, isOnField } from './field.ts';
import { aimOf, inSights } from './hero.ts';
import { opening, villageName } from './narration.ts';
import { raidersOf } from './orders.ts';
import { reservesOf, scoreOf, tallyOf } from './score.ts';
import { GROUND, type Building, type Raid, type RaidEvent } from './state.ts';
import { chartOf, reportOf, zoneOf } from './view.ts';
import { areaOf, buildingOn, squaredTo, targetsOf } from './village.ts';

const where = ({ x, y }: Point): string => `row ${y}, column ${x}`;

/** "2 walls and 1 hut" */
function census(names: readonly string[]): string {
  return listed([...new Set(names)].map((name) => count(names.filter((one) => one === name).length, name)));
}

const buildingCensus = (buildings: readonly Building[]): string =>
  census(buildings.map(({ kind }) => BUILDINGS[kind].name));

function heroLine({ hero, village }: Raid): Line {
  const { name } = HEROES[hero.kind];
  if (hero.health === 0) return [`The ${name} has fallen.`, 'danger'];
  const guns = village.fire[cellOf(hero)]!;
  const peril = guns > 0 ? `, in range of ${count(guns, 'defence')}` : '';
  const text = `The ${name} is at ${where(hero)}, facing ${hero.facing}, with ${hero.health} of ${hero.max} health${peril}.`;
  return [text, healthRole(hero.health, hero.max)];
}

function aimLine(raid: Raid, weapon: Weapon): Line {
  const zone = zoneOf(weapon, aimOf(raid.hero, weapon));
  if (!zone) return [`The ${weapon.name} would land off the field.`];
  const span = weapon.ahead > 1 ? `, in rows ${zone.top}-${zone.bottom} and columns ${zone.left}-${zone.right}` : '';
  return [`The ${weapon.name} would hit ${buildingCensus(inSights(raid, weapon)) || 'nothing'}${span}.`];
}

function progressLine(raid: Raid): Line {
  const standing = count(targetsOf(raid.village).length, 'building');
  const troops = `${count(raid.troops.length, 'troop')} out and ${reservesOf(raid)} to send`;
  if (raid.phase === 'respite') return [`The next village is ${count(raid.respite, 'tick')} away.`];
  return [`${minutes(secondsLeft(raid.clock))} left, ${standing} standing, ${troops}.`];
}

function look(raid: Raid): Line[] {
  const { hero, village, troops } = raid;
  const { weapon, special } = HEROES[hero.kind];
  const weapons = hero.health === 0 ? [] : hero.recharge === 0 ? [weapon, special] : [weapon];
  const buildings = targetsOf(village).sort((a, b) => squaredTo(a, hero) - squaredTo(b, hero));
  return [
    [`${villageName(raid)}, level ${raid.level} of ${LEVELS.length}. ${progressLine(raid)[0]}`, 'title'],
    heroLine(raid),
    ...weapons.map((one) => aimLine(raid, one)),
    ...buildings.map(({ kind, x, y, health, max }): Line => {
      const place = `${where({ x, y })} (${bearing(x - hero.x, y - hero.y)})`;
      return [`${capital(BUILDINGS[kind].name)} at ${place}: ${health} of ${max}.`, healthRole(health, max)];
    }),
    ...troops.map((troop): Line => {
      const max = troop.max;
      return [`Your ${troop.kind} at ${where(troop)}: ${troop.health} of ${max}.`, healthRole(troop.health, max)];
    }),
    [`Camps: ${village.camps.map((camp, at) => `${at + 1} at ${where(camp)}`).join('; ')}.`],
  ];
}

function status(raid: Raid): Line[] {
  const { hero, reserves, heals, rages, raging, hasNuke, tallies } = raid;
  const charge = hero.recharge > 0 ? `ready in ${count(secondsLeft(hero.recharge), 'second')}` : 'ready';
  return [
    heroLine(raid),
    progressLine(raid),
    [`The ${HEROES[hero.kind].special.name} is ${charge}.`],
    [`Left to send: ${listed(TROOP_KINDS.map((kind) => count(reserves[kind], kind)))}.`],
    [`Left to cast: ${count(heals, 'heal')}, ${count(rages, 'rage')} and ${count(Number(hasNuke), 'nuke')}.`],
    ...(raging > 0 ? [[`The rage lasts ${count(secondsLeft(raging), 'second')} more.`, 'fire'] as Line] : []),
    ...[...tallies, tallyOf(raid)].map((tally, index): Line => [accountOf(tally, index)]),
    [`Score: ${scoreOf(raid)}.`],
  ];
}

function map(raid: Raid): string[] {
  const { ground, fire, camps, buildings } = raid.village;
  const tiles = Array.from({ length: CELLS }, (_, cell): string =>
    ground[cell] === GROUND.water ? '~' : fire[cell] ? '.' : ' ',
  );
  const letter = (mark: string, health: number, max: number): string => (health * 2 > max ? mark : mark.toLowerCase());
  camps.forEach((camp, at) => (tiles[cellOf(camp)] = `${at + 1}`));
  for (const building of buildings.filter(({ health }) => health > 0)) {
    const { kind, health, max } = building;
    const mark = kind === 'wall' ? '#' : kind === 'hall' ? 'T' : LETTERS[kind];
    for (const cell of cellsIn(areaOf(building))) tiles[cell] = letter(mark, health, max);
  }
  for (const raider of raidersOf(raid).toReversed())
    tiles[cellOf(raider)] = letter(LETTERS[raider.kind], raider.health, raider.max);
  const ruler = Array.from({ length: Math.ceil(WIDTH / 10) }, (_, at) => `${at * 10}`.padEnd(10)).join('');
  const row = (y: number): string => `${`${y}`.padStart(2)}|${tiles.slice(y * WIDTH, (y + 1) * WIDTH).join('')}|`;
  return [
    `   ${ruler}`.trimEnd(),
    ...Array.from({ length: HEIGHT }, (_, y) => row(y)),
    'K King, Q Queen, B barbarian, A archer, O balloon, 1 2 3 camps, ~ pond',
    'T town hall, H hut, C cannon, W wizard tower, # wall, . in range of a defence',
    'A small letter has half its health or less.',
  ];
}

function obstacleName({ hero, village }: Raid, event: RaidEvent & { type: 'blocked' }): string {
  const next = ahead(hero, event.direction);
  if (!isOnField(next)) return 'the edge of the field';
  const building = buildingOn(village, cellOf(next));
  return building
    ? `a ${BUILDINGS[building.kind].name}`
    : village.ground[cellOf(next)] === GROUND.water
      ? 'a pond'
      : 'a building';
}

/** What the screen shows and the log leaves out. */
function detail(event: RaidEvent, raid: Raid): Line[] {
  const { name, weapon, special } = HEROES[raid.hero.kind];
  switch (event.type) {
    case 'ordered':
      if (event.order === 'face') return [[`The ${name} faces ${raid.hero.facing}.`], aimLine(raid, weapon)];
      return [[`The ${name} will ${event.order === 'move' ? `step ${raid.hero.facing}` : 'strike'} as time ticks on.`]];
    case 'blocked':
      return [[`The way ${event.direction} is blocked by ${obstacleName(raid, event)}.`, 'warn']];
    case 'struck':
      return [[`The ${weapon.name} hits ${event.hits > 0 ? count(event.hits, 'target') : 'nothing'}.`]];
    case 'special-used':
      return [[`The ${special.name} lands in ${count(special.delay, 'tick')}.`]];
    case 'special-landed':
      return [[`The ${special.name} hits ${event.hits > 0 ? count(event.hits, 'target') : 'nothing'}.`]];
    case 'sent':
      return [[`Camp ${event.point} sends one ${event.troop}, with ${raid.reserves[event.troop]} left to send.`]];
    default:
      return [];
  }
}

function after(raid: Raid, told: Line[], events: readonly RaidEvent[]): Line[] {
  const lost = census(events.flatMap((event) => (event.type === 'troop-died' ? event.troop : [])));
  const lines = [...events.flatMap((event) => detail(event, raid)), ...told];
  if (lost) lines.push([`You lose ${lost}.`, 'warn']);
  if (events.some(({ type }) => type === 'level-began')) return [...lines, ...look(raid)];
  const hasTicked = raid.idle > 0;
  return hasTicked && raid.phase === 'fighting'
    ? [...lines, heroLine(raid), progressLine(raid)]
    : hasTicked
      ? [...lines, progressLine(raid)]
      : lines;
}

function interpret(line: string): Meaning {
  const [verb = '', first, ...rest] = line.split(' ');
  if (/^(move|face|turn|go|walk)$/.test(verb)) {
    const command = /^(face|turn)$/.test(verb) ? 'face' : 'move';
    if (first === undefined) return { ask: 'Which direction?', answer: (word) => interpret(`${command} ${word}`) };
    return [command, readDirection(first) ?? first, ...rest].join(' ');
  }
  if (verb !== 'send') return readMove(line) ?? line;
  if (first === undefined)
    return { ask: `Send which troop: ${listed(TROOP_KINDS, 'or')}?`, answer: (word) => interpret(`send ${word}`) };
  const troop = TROOP_KINDS.find((kind) => kind === first || `${kind}s` === first);
  if (!troop || rest.length > 0) return ['send', troop ?? first, ...rest].join(' ');
  const from = (point: string): string => `send ${troop} ${point}`;
  return { ask: 'From which camp (1-3)?', answer: from, fallback: from('1') };
}

export const words: Words<Raid, RaidEvent> = {
  help: [
    ['move DIR', 'face that way and step on the next tick; n, s, e and w do too'],
    ['face DIR', 'turn without a step'],
    ['attack', 'strike on the next tick'],
    ['special', "the King's Leviathan axe, or the Queen's Eagle arrow"],
    ['send TROOP POINT', 'send a barbarian, archer or balloon from camp 1, 2 or 3'],
    ['heal', 'raise the health of hero and troops by half'],
    ['rage', 'double their damage and speed for a time'],
    ['nuke', 'destroy the town hall, once in a run'],
  ],
  welcome: opening,
  look,
  after,
  interpret,
  status,
  map,
  report: reportOf,
  chart: chartOf,
};
