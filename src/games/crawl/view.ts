import { WAYS, apart, beside, wayTo } from '../../grid/area.ts';
import { BREEDS } from './content/breeds.ts';
import { HERO, POINTS } from './content/depths.ts';
import { SLOTS, isPouched, slotOf, type ItemId } from './content/items.ts';
import { CODE, terrainAt } from './content/terrain.ts';
import { burnOf, flightOf, harms, perk, woundFrom } from './odds.ts';
import type { Chart, Hero, Known, Monster } from './state.ts';

/** What the player knows. */
export type View = Readonly<Known>;

export function scoreOf({ depth, killPoints, hero, outcome }: View): number {
  return (depth - 1) * POINTS.depth + killPoints + hero.pouch.gold + (outcome === 'won' ? POINTS.crown : 0);
}

export function foeAt(view: View, cell: number): Monster | undefined {
  return view.foes.find(({ at }) => at === cell);
}

/** It will be where it is until the hero does something about it. */
export function staysPut(monster: Monster): boolean {
  return monster.asleep || BREEDS[monster.breed].gait === 'rooted';
}

export const isHunting = (foe: Monster): boolean => foe.alert > 0 && !foe.conditions.afraid && !foe.loot;

/** It is on its way to the hero. */
export function isComing(foe: Monster): boolean {
  const { gait } = BREEDS[foe.breed];
  return isHunting(foe) && !foe.conditions.held && (gait === 'chases' || gait === 'drifts');
}

/** The squares of the monsters that stay put, and those that the waking ones can hit, each with its monster. */
export function guardedSquares({ chart, foes, recalled }: View): Map<number, Monster> {
  const guarded = new Map<number, Monster>();
  for (const foe of [...recalled, ...foes.filter(staysPut)]) {
    const range = foe.asleep ? 0 : (BREEDS[foe.breed].shoots?.range ?? 1);
    for (const cell of [foe.at, ...WAYS.flatMap((way) => flightOf(chart, foe.at, way, range))]) guarded.set(cell, foe);
  }
  return guarded;
}

export function wornBy(hero: Hero): ItemId[] {
  return SLOTS.flatMap((slot) => hero.gear[slot] ?? []);
}

export function isPacked(hero: Hero, item: ItemId): boolean {
  return hero.pack.some((stack) => stack.item === item);
}

export function fitsInPack(hero: Hero, item: ItemId): boolean {
  return hero.pack.length < HERO.pack || isPacked(hero, item);
}

export function hasRoomFor(hero: Hero, item: ItemId): boolean {
  const slot = slotOf(item);
  return isPouched(item) || item === 'crown' || (slot !== undefined && !hero.gear[slot]) || fitsInPack(hero, item);
}

/** What big attacks will take from the hero on a square next turn. */
export function threatAt({ threats, hero }: View, cell: number): number {
  let sum = 0;
  for (const { at, by } of threats) if (at === cell) sum += woundFrom(hero, BREEDS[by].big!.damage, 'big');
  return sum;
}

/** About the most that the hero could lose before the next command, standing still. */
export function peril(view: View): number {
  const { hero } = view;
  let sum = threatAt(view, hero.at) + (hero.conditions.burning ? burnOf(hero) : 0) + (hero.conditions.poisoned ? 1 : 0);
  for (const foe of view.foes) {
    const { shoots, pace, strength, pack, venom, kindles } = BREEDS[foe.breed];
    if (foe.asleep || foe.aim.length > 0) continue;
    if (apart(view.chart, foe.at, hero.at) <= (pace === 'fast' ? 2 : 1))
      sum += woundFrom(hero, strength + (pack ? 1 : 0), 'blow') + (venom ? 1 : 0) + (kindles ? burnOf(hero) : 0);
    else if (shoots && wayTo(view.chart, foe.at, hero.at) >= 0) sum += woundFrom(hero, shoots.damage, 'missile');
  }
  return sum;
}

/** The monster that a step in this direction would attack, and how. */
export function targetOf(view: View, way: number): { foe: Monster; how: 'blow' | 'reach' | 'lunge' } | undefined {
  const { chart, hero } = view;
  const next = beside(chart, hero.at, way);
  const near = foeAt(view, next);
  if (near) return { foe: near, how: 'blow' };
  const ground = terrainAt(chart, next);
  const foe = ground.solid ? undefined : foeAt(view, beside(chart, next, way));
  // A step off the marks of a big attack must stay a step.
  if (foe && perk(hero, 'reaches'))
    return threatAt(view, hero.at) > 0 && threatAt(view, next) === 0 ? undefined : { foe, how: 'reach' };
  const canLunge = perk(hero, 'lunges') && !hero.conditions.held && !harms(hero, ground);
  return foe && canLunge ? { foe, how: 'lunge' } : undefined;
}

/** The monsters in sight that an arrow would hit. */
export function inLineOfFire(view: View, way: number): Monster[] {
  const foes = flightOf(view.chart, view.hero.at, way).flatMap((cell) => foeAt(view, cell) ?? []);
  return perk(view.hero, 'pierces') ? foes : foes.slice(0, 1);
}

/** Standing here would show something new. */
export function isFrontier(chart: Chart, cell: number): boolean {
  const { terrain } = chart;
  for (let way = 0; way < 4; way++) {
    const next = beside(chart, cell, way);
    if (next >= 0 && terrain[next] === CODE.unknown) return true;
  }
  return false;
}
