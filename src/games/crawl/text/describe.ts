// What things are and do, in words. A monster's account is built from its behaviours, so it cannot go out of date.
import type { Line } from '../../../engine/scene.ts';
import { capital, count, listed } from '../../../strings/prose.ts';
import { BLINK, BREEDS, type Breed, type Gait } from '../content/breeds.ts';
import { CONDITION_IDS } from '../content/conditions.ts';
import { ITEMS, KINDS, type ItemId } from '../content/items.ts';
import { terrainAt } from '../content/terrain.ts';
import { forecast, woundFrom } from '../rules/queries/combat.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { foeAt } from '../rules/queries/foes.ts';
import { wornBy } from '../rules/queries/gear.ts';
import { harms } from '../rules/queries/ground.ts';
import type { Hero, Monster, View } from '../rules/view.ts';

const GAITS: Readonly<Record<Gait, string>> = {
  rooted: 'never moves',
  wanders: 'wanders at random and passes no door, even an open one',
  blinks: `wanders and teleports every ${BLINK.every} turns`,
  drifts: 'drifts through walls',
  swims: 'never leaves the water',
  chases: '',
};

const SHAPES = { ring: 'all around it', line: 'in a line', spot: 'on your square' } as const;

export function habitsOf(breed: Breed): string[] {
  const { gait, pace, pack, shoots, big, summons, venom, regrows, tends } = breed;
  const habits = [
    GAITS[gait],
    pace && (pace === 'slow' ? 'moves every other turn' : 'can move and strike in one turn'),
    pack && 'hunts in a pack, with 1 more strength for each mate beside you',
    shoots && `shoots in straight lines (${shoots.name}, ${shoots.damage} damage${shoots.holds ? ', holds you' : ''})`,
    big && `announces its ${big.name} a turn ahead (${big.damage} damage ${SHAPES[big.shape]})`,
    summons && `summons up to ${count(summons.times, BREEDS[summons.breed].name)}`,
    venom && `poisons for ${venom} turns`,
    regrows && `heals ${regrows} a turn unless burning`,
    tends && `heals its friends by ${tends}`,
    breed.sleeps && 'sleeps until disturbed',
    breed.steals && 'steals from your pack and flees',
    breed.splits && 'splits when a blow does not kill it',
    breed.drains && 'heals by the wounds it gives',
    breed.kindles && 'sets you alight',
    breed.bursts && 'dies in a burst of fire, which leaves you one step to get clear',
    breed.lurks && 'hides in tall grass',
    breed.flies && 'floats over traps and lava',
    breed.fireproof && 'ignores fire',
    breed.shelled && 'ignores arrows',
    breed.guardian && 'smells you even unseen, and neither sleeps nor fears',
  ].filter((habit): habit is string => Boolean(habit));
  return habits.length > 0 ? habits : ['chases you on sight'];
}

export function conditionsOf({ conditions }: Hero | Monster): string[] {
  return CONDITION_IDS.flatMap((id) => (conditions[id] ? `${id} ${conditions[id]}` : []));
}

export function moodOf(foe: Monster): string {
  if (foe.aim.length > 0) return 'about to attack';
  if (foe.asleep) return 'asleep';
  return foe.alert === 0 ? 'unaware' : foe.loot ? `fleeing with your ${ITEMS[foe.loot].name}` : 'alert';
}

export function foeSummary(view: View, foe: Monster): string {
  const { deals, takes, blowsToKill, blowsToDie } = forecast(view, foe);
  const state = [`health ${foe.health}/${BREEDS[foe.breed].health}`, moodOf(foe), ...conditionsOf(foe)].join(', ');
  const { big } = BREEDS[foe.breed];
  const first =
    big && foe.aim.includes(view.hero.at)
      ? ` Its ${big.name} lands first, for ${woundFrom(view.hero, big.damage, 'big')}.`
      : '';
  return `${state}.${first} You hit for ${deals} and kill it in ${count(blowsToKill, 'blow')}; it strikes back for ${takes} and kills you in ${blowsToDie}.`;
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
  const lines: Line[] = foe ? foeLines(view, foe) : cell === hero.at ? [['You stand here.', 'hero']] : [];
  if (threat > 0) lines.push([`A big attack will hit this square for ${threat} next turn.`, 'danger']);
  if (item) lines.push(itemLine(item));
  if (lines.length === 0 || !ground.bare || ground.burns)
    lines.push([`${capital(ground.name)}: ${ground.about}`, 'dim']);
  return lines;
}

/** What is known to be in store for a hero who stays on this square. */
export function harmOfStaying(view: View): string | undefined {
  const { chart, hero } = view;
  const threat = threatAt(view, hero.at);
  const ground = terrainAt(chart, hero.at);
  if (threat > 0) return `A big attack will hit here for ${threat}.`;
  return ground.scorches && harms(hero, ground) ? `You are standing in ${ground.name}.` : undefined;
}

export function stackName({ item, count: amount }: Hero['pack'][number]): string {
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
