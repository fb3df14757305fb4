import type { Line } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { healthRole } from '../../../engine/widgets.ts';
import { bearing } from '../../../grid/directions.ts';
import { capital, count, minutes } from '../../../strings/prose.ts';
import { BUILDINGS } from '../content/buildings.ts';
import { HEROES, type Weapon } from '../content/heroes.ts';
import { BUDGET, TROOPS, TROOP_KINDS } from '../content/troops.ts';
import { VILLAGES } from '../content/villages.ts';
import { armyCommand } from '../rules/commands.ts';
import { reservesOf } from '../rules/queries/army.ts';
import { aimOf, inSights, isRanged, zoneOf } from '../rules/queries/hero.ts';
import { scoreOf, talliesOf } from '../rules/queries/score.ts';
import { gunsOn, squaredDistanceTo, targetsOf } from '../rules/queries/village.ts';
import type { Building, Hero, Troop, View } from '../rules/view.ts';
import { accountOf, census, levelTitle, muster, placeOf, retryTerms, villageSort } from './describe.ts';

export function heroLine({ hero, village }: View): Line {
  const { name } = HEROES[hero.kind];
  if (hero.health === 0) return [`The ${name} has fallen.`, 'danger'];
  const guns = gunsOn(village, hero);
  const peril = guns > 0 ? `, in range of ${count(guns, 'defence')}` : '';
  const text = `The ${name} is at ${placeOf(hero)}, facing ${hero.facing}, with ${hero.health} of ${hero.max} health${peril}.`;
  return [text, healthRole(hero.health, hero.max)];
}

export function aimLine(view: View, weapon: Weapon): Line {
  const zone = zoneOf(weapon, aimOf(view.hero, weapon));
  if (!zone) return [`The ${weapon.name} would land off the field.`];
  const names = inSights(view, weapon).map(({ kind }) => BUILDINGS[kind].name);
  const hit = names.length > 0 ? census(names) : 'nothing';
  const span = isRanged(weapon) ? `, in rows ${zone.top}-${zone.bottom} and columns ${zone.left}-${zone.right}` : '';
  return [`The ${weapon.name} would hit ${hit}${span}.`];
}

export function progressOf(view: View): string {
  if (view.phase === 'respite') return `The next village is ${count(view.respite, 'tick')} away.`;
  const standing = count(targetsOf(view.village).length, 'building');
  const troops = `${count(view.troops.length, 'troop')} out and ${reservesOf(view)} to send`;
  return `${minutes(secondsLeft(view.clock))} left, ${standing} standing, ${troops}.`;
}

export function armyLines({ army }: View): Line[] {
  return [
    [
      `Your army is "${armyCommand(army)}". Until the first order you can name another that costs up to ${BUDGET}; "army" lists the troops.`,
    ],
    ...TROOP_KINDS.map((kind): Line => [`${capital(kind)}, costs ${TROOPS[kind].cost}. ${TROOPS[kind].use}.`]),
  ];
}

export function offerLines(view: View): Line[] {
  if (!view.offer) return [];
  const how = `Say "retry" within ${count(view.offer.ticks, 'tick')}. Any other order ends the run.`;
  return [...retryTerms(view).map((text): Line => [text]), [how, 'accent']];
}

function weaponsAtHand({ kind, health, recharge }: Hero): Weapon[] {
  const { weapon, special } = HEROES[kind];
  if (health === 0) return [];
  return recharge === 0 ? [weapon, special] : [weapon];
}

function buildingLine({ kind, x, y, health, max }: Building, hero: Hero): Line {
  const place = `${placeOf({ x, y })} (${bearing(x - hero.x, y - hero.y)})`;
  return [`${capital(BUILDINGS[kind].name)} at ${place}: ${health} of ${max}.`, healthRole(health, max)];
}

function troopLine({ kind, x, y, health, max }: Troop): Line {
  return [`Your ${kind} at ${placeOf({ x, y })}: ${health} of ${max}.`, healthRole(health, max)];
}

export function look(view: View): Line[] {
  const { hero, village, troops } = view;
  const nearestFirst = targetsOf(village).sort((a, b) => squaredDistanceTo(a, hero) - squaredDistanceTo(b, hero));
  const camps = village.camps.map((camp, at) => `${at + 1} at ${placeOf(camp)}`);
  return [
    [`${levelTitle(view)}. ${progressOf(view)}`, 'title'],
    [`It is ${villageSort(view)}. ${VILLAGES[village.kind].advice}`],
    heroLine(view),
    ...weaponsAtHand(hero).map((weapon) => aimLine(view, weapon)),
    ...nearestFirst.map((building) => buildingLine(building, hero)),
    ...troops.map(troopLine),
    [`Camps: ${camps.join('; ')}.`],
    ...offerLines(view),
  ];
}

export function status(view: View): Line[] {
  const { hero, reserves, heals, rages, raging, hasNuke } = view;
  const charge = hero.recharge > 0 ? `ready in ${count(secondsLeft(hero.recharge), 'second')}` : 'ready';
  const rage: Line[] = raging > 0 ? [[`The rage lasts ${count(secondsLeft(raging), 'second')} more.`, 'fire']] : [];
  return [
    heroLine(view),
    [progressOf(view)],
    [`The ${HEROES[hero.kind].special.name} is ${charge}.`],
    [`Left to send: ${muster(reserves)}.`],
    [`Left to cast: ${count(heals, 'heal')}, ${count(rages, 'rage')} and ${count(Number(hasNuke), 'nuke')}.`],
    ...rage,
    ...talliesOf(view).map((tally, index): Line => [accountOf(tally, index)]),
    [`Score: ${scoreOf(view)}. Retries left: ${view.retries}.`],
  ];
}
