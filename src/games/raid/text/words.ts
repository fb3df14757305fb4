import type { Line } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { healthRole } from '../../../engine/widgets.ts';
import type { Meaning, Words } from '../../../engine/words.ts';
import { bearing, readDirection, readMove, type Point } from '../../../grid/directions.ts';
import { capital, count, listed, minutes } from '../../../strings/prose.ts';
import { BUILDINGS } from '../content/buildings.ts';
import { GROUND } from '../content/field.ts';
import { HEROES, type Weapon } from '../content/heroes.ts';
import { LEVELS } from '../content/levels.ts';
import { TROOP_KINDS } from '../content/troops.ts';
import type { RaidEvent } from '../rules/events.ts';
import { reservesOf } from '../rules/queries/army.ts';
import { ahead, cellOf, isOnField } from '../rules/queries/field.ts';
import { aimOf, inSights, zoneOf } from '../rules/queries/hero.ts';
import { scoreOf, tallyOf } from '../rules/queries/score.ts';
import { buildingOn, squaredTo, targetsOf } from '../rules/queries/village.ts';
import type { Building, View } from '../rules/view.ts';
import { accountOf, villageName } from './describe.ts';
import { map } from './map.ts';
import { opening } from './narration.ts';
import { chartOf, reportOf } from './report.ts';

const where = ({ x, y }: Point): string => `row ${y}, column ${x}`;

/** "2 walls and 1 hut" */
function census(names: readonly string[]): string {
  return listed([...new Set(names)].map((name) => count(names.filter((one) => one === name).length, name)));
}

const buildingCensus = (buildings: readonly Building[]): string =>
  census(buildings.map(({ kind }) => BUILDINGS[kind].name));

function heroLine({ hero, village }: View): Line {
  const { name } = HEROES[hero.kind];
  if (hero.health === 0) return [`The ${name} has fallen.`, 'danger'];
  const guns = village.fire[cellOf(hero)]!;
  const peril = guns > 0 ? `, in range of ${count(guns, 'defence')}` : '';
  const text = `The ${name} is at ${where(hero)}, facing ${hero.facing}, with ${hero.health} of ${hero.max} health${peril}.`;
  return [text, healthRole(hero.health, hero.max)];
}

function aimLine(view: View, weapon: Weapon): Line {
  const zone = zoneOf(weapon, aimOf(view.hero, weapon));
  if (!zone) return [`The ${weapon.name} would land off the field.`];
  const span = weapon.ahead > 1 ? `, in rows ${zone.top}-${zone.bottom} and columns ${zone.left}-${zone.right}` : '';
  return [`The ${weapon.name} would hit ${buildingCensus(inSights(view, weapon)) || 'nothing'}${span}.`];
}

function progressLine(view: View): Line {
  const standing = count(targetsOf(view.village).length, 'building');
  const troops = `${count(view.troops.length, 'troop')} out and ${reservesOf(view)} to send`;
  if (view.phase === 'respite') return [`The next village is ${count(view.respite, 'tick')} away.`];
  return [`${minutes(secondsLeft(view.clock))} left, ${standing} standing, ${troops}.`];
}

function look(view: View): Line[] {
  const { hero, village, troops } = view;
  const { weapon, special } = HEROES[hero.kind];
  const weapons = hero.health === 0 ? [] : hero.recharge === 0 ? [weapon, special] : [weapon];
  const buildings = targetsOf(village).sort((a, b) => squaredTo(a, hero) - squaredTo(b, hero));
  return [
    [`${villageName(view)}, level ${view.level} of ${LEVELS.length}. ${progressLine(view)[0]}`, 'title'],
    heroLine(view),
    ...weapons.map((one) => aimLine(view, one)),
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

function status(view: View): Line[] {
  const { hero, reserves, heals, rages, raging, hasNuke, tallies } = view;
  const charge = hero.recharge > 0 ? `ready in ${count(secondsLeft(hero.recharge), 'second')}` : 'ready';
  return [
    heroLine(view),
    progressLine(view),
    [`The ${HEROES[hero.kind].special.name} is ${charge}.`],
    [`Left to send: ${listed(TROOP_KINDS.map((kind) => count(reserves[kind], kind)))}.`],
    [`Left to cast: ${count(heals, 'heal')}, ${count(rages, 'rage')} and ${count(Number(hasNuke), 'nuke')}.`],
    ...(raging > 0 ? [[`The rage lasts ${count(secondsLeft(raging), 'second')} more.`, 'fire'] as Line] : []),
    ...[...tallies, tallyOf(view)].map((tally, index): Line => [accountOf(tally, index)]),
    [`Score: ${scoreOf(view)}.`],
  ];
}

function obstacleName({ hero, village }: View, event: RaidEvent & { type: 'blocked' }): string {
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
function detail(event: RaidEvent, view: View): Line[] {
  const { name, weapon, special } = HEROES[view.hero.kind];
  switch (event.type) {
    case 'ordered':
      if (event.order === 'face') return [[`The ${name} faces ${view.hero.facing}.`], aimLine(view, weapon)];
      return [[`The ${name} will ${event.order === 'move' ? `step ${view.hero.facing}` : 'strike'} as time ticks on.`]];
    case 'blocked':
      return [[`The way ${event.direction} is blocked by ${obstacleName(view, event)}.`, 'warn']];
    case 'struck':
      return [[`The ${weapon.name} hits ${event.hits > 0 ? count(event.hits, 'target') : 'nothing'}.`]];
    case 'special-used':
      return [[`The ${special.name} lands in ${count(special.delay, 'tick')}.`]];
    case 'special-landed':
      return [[`The ${special.name} hits ${event.hits > 0 ? count(event.hits, 'target') : 'nothing'}.`]];
    case 'sent':
      return [[`Camp ${event.point} sends one ${event.troop}, with ${view.reserves[event.troop]} left to send.`]];
    default:
      return [];
  }
}

function after(view: View, told: Line[], events: readonly RaidEvent[]): Line[] {
  const lost = census(events.flatMap((event) => (event.type === 'troop-died' ? event.troop : [])));
  const lines = [...events.flatMap((event) => detail(event, view)), ...told];
  if (lost) lines.push([`You lose ${lost}.`, 'warn']);
  if (events.some(({ type }) => type === 'level-began')) return [...lines, ...look(view)];
  const hasTicked = view.idle > 0;
  return hasTicked && view.phase === 'fighting'
    ? [...lines, heroLine(view), progressLine(view)]
    : hasTicked
      ? [...lines, progressLine(view)]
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

export const words: Words<View, RaidEvent> = {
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
