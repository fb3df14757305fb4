// What things are and do, in words. A monster's account is built from its behaviours, so it cannot go out of date.
import type { Line } from '../../../engine/scene.ts';
import { article, capital, count, listed } from '../../../strings/prose.ts';
import { BLINK, type Breed, type Gait } from '../content/behaviours.ts';
import { BREEDS, type BreedId } from '../content/breeds.ts';
import { CONDITION_IDS, type ConditionId } from '../content/conditions.ts';
import { ITEMS, KINDS, type ItemId } from '../content/items.ts';
import { TERRAINS, terrainAt, type TerrainId } from '../content/terrain.ts';
import { forecast } from '../rules/queries/forecast.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { foeAt, isAiming, isUnaware } from '../rules/queries/foes.ts';
import { wornBy } from '../rules/queries/gear.ts';
import type { Cause, Hero, Monster, Stack, View } from '../rules/view.ts';

const GAITS: Readonly<Record<Gait, string>> = {
  rooted: 'never moves',
  wanders: 'wanders at random and passes no door, even an open one',
  blinks: `wanders and teleports every ${BLINK.every} turns`,
  drifts: 'drifts through walls',
  swims: 'never leaves the water',
  chases: '',
};

export const nameOf = ({ breed }: Monster): string => BREEDS[breed].name;

/** "the ogre" */
export const theName = (monster: Monster): string => `the ${nameOf(monster)}`;

/** "an ogre" */
export const oneOf = (monster: Monster): string => article(nameOf(monster));

export function habitsOf(breed: Breed): string[] {
  const { gait, pace, pack, shoots, big, summons, regrows, tends } = breed;
  const habits = [
    GAITS[gait],
    pace && (pace === 'slow' ? 'moves every other turn' : 'can move and strike in one turn'),
    pack && 'hunts in a pack, with 1 more strength for each mate beside you',
    shoots && `shoots in straight lines (${shoots.name}, ${shoots.damage} damage)`,
    big && `announces its ${listed(big.map(({ name }) => name))} a turn ahead`,
    summons && `summons up to ${count(summons.times, BREEDS[summons.breed].name)}`,
    regrows && `heals ${regrows} a turn unless burning`,
    tends && `heals its friends by ${tends}`,
    breed.sleeps && 'sleeps until disturbed',
    breed.splits && 'splits when a blow does not kill it',
    breed.bursts && 'dies in a burst of fire, which leaves you one step to get clear',
    breed.lurks && 'hides in tall grass',
    breed.flies && 'floats over traps and lava',
    breed.fireproof && 'ignores fire',
    breed.shelled && 'ignores arrows',
    breed.phases && 'smells you even unseen, and neither sleeps nor fears',
  ].filter((habit): habit is string => Boolean(habit));
  return habits.length > 0 ? habits : ['chases you on sight'];
}

export function conditionsOf({ conditions }: Hero | Monster): string[] {
  return CONDITION_IDS.flatMap((id) => (conditions[id] ? `${id} ${conditions[id]}` : []));
}

function moodOf(foe: Monster): string {
  if (isAiming(foe)) return 'about to attack';
  if (foe.asleep) return 'asleep';
  if (isUnaware(foe)) return 'unaware';
  return foe.loot ? `fleeing with your ${ITEMS[foe.loot].name}` : 'alert';
}

export function foeSummary(view: View, foe: Monster): string {
  const { deals, takes, blowsToKill, blowsToDie } = forecast(view, foe);
  const state = [`health ${foe.health}/${BREEDS[foe.breed].health}`, moodOf(foe), ...conditionsOf(foe)].join(', ');
  const sentences = [`${state}.`];
  const yours = `You hit for ${deals} and kill it in ${count(blowsToKill, 'blow')}`;
  sentences.push(`${yours}; it strikes back for ${takes} and kills you in ${blowsToDie}.`);
  return sentences.join(' ');
}

export function foeLines(view: View, foe: Monster): Line[] {
  const breed = BREEDS[foe.breed];
  return [[`${capital(breed.name)}: ${foeSummary(view, foe)}`, 'monster'], [`It ${listed(habitsOf(breed))}.`]];
}

export function itemLine(item: ItemId): Line {
  const { name, about, kind } = ITEMS[item];
  return [`${capital(name)}: ${about}`, KINDS[kind].role];
}

export function cellLines(view: View, cell: number): Line[] {
  const { chart, hero } = view;
  const foe = foeAt(view, cell) ?? view.recalled.find(({ at }) => at === cell);
  const item = chart.items[cell];
  const ground = terrainAt(chart, cell);
  const threat = threatAt(view, cell);
  const lines: Line[] = [];
  if (foe) lines.push(...foeLines(view, foe));
  else if (cell === hero.at) lines.push(['You stand here.', 'hero']);
  if (threat > 0) lines.push([`A big attack will hit this square for ${threat} next turn.`, 'danger']);
  if (item) lines.push(itemLine(item));
  const doesNothing = ground.bare && !ground.burns;
  if (lines.length === 0 || !doesNothing) lines.push([`${capital(ground.name)}: ${ground.about}`, 'dim']);
  return lines;
}

function stackName({ item, count: amount }: Stack): string {
  return amount > 1 ? `${ITEMS[item].name} ×${amount}` : ITEMS[item].name;
}

export function inventoryLines({ hero }: View): string[] {
  const { key, arrows, gold } = hero.pouch;
  return [
    `Gear: ${listed(wornBy(hero).map((item) => ITEMS[item].name)) || 'bare hands'}.`,
    `Pack: ${listed(hero.pack.map(stackName)) || 'empty'}.`,
    `Pouch: ${count(key, 'key')}, ${count(arrows, 'arrow')} and ${gold} gold.`,
  ];
}

export const isBreed = (cause: string): cause is BreedId => Object.hasOwn(BREEDS, cause);

const AILMENTS: Partial<Record<ConditionId, string>> = { burning: 'fire', poisoned: 'poison' };

export function causeName(cause: Cause): string {
  if (isBreed(cause)) return BREEDS[cause].phases ? `the ${BREEDS[cause].name}` : article(BREEDS[cause].name);
  return AILMENTS[cause as ConditionId] ?? `the ${TERRAINS[cause as TerrainId]?.name ?? cause}`;
}
