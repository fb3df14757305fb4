import { positionIn } from '../../grid/area.ts';
import { DIRECTIONS, type Direction } from '../../grid/directions.ts';
import { gridWays, nearest, type Route } from '../../grid/search.ts';
import { MOVES, POINTS, REALMS, type Realm } from './content.ts';
import type { Breed, Item } from './data/catalogue.ts';
import { isStanding, threat } from './formulas.ts';
import { shortName } from './naming.ts';
import type { Battle, Foe, Hero, Tile, View } from './state.ts';

export const realmOf = (view: View): Realm => REALMS[view.land.realm]!;
export const tileHere = (view: View): Tile => view.land.tiles[view.at]!;
export const itemAt = (view: View, index: number): Item => view.catalogue.items[index]!;
export const bestLevel = ({ party }: View): number => Math.max(...party.map(({ level }) => level));
export const championOf = (view: View): Breed => view.catalogue.monsters[view.land.champion]!;
export const championLevel = (view: View): number => Math.max(realmOf(view).championLevel, bestLevel(view));
export const actorOf = (view: View, battle: Battle): Hero => view.party[battle.turn]!;
export const called = (view: View, hero: { name: string }): string => shortName(hero, view.party);
export const belongings = (hero: Hero): number[] => [...hero.weapons, ...hero.armor, ...hero.spells, ...hero.pack];

export function positionOf({ land }: View, cell: number): { row: number; col: number } {
  return positionIn(land.size, cell);
}

/** The cell one step away, or -1 off the edge. */
export function beside({ land: { size }, at }: View, direction: Direction): number {
  return gridWays(size, size)(at, DIRECTIONS.indexOf(direction));
}

/** The way to the nearest goal that passes through no champion, nor through a lair if it can be helped. */
export function routeTo(view: View, isGoal: (cell: number) => boolean): Route | undefined {
  const { size, tiles } = view.land;
  const shunning = (...shunned: Tile[]): Route | undefined => {
    const canEnter = (cell: number): boolean =>
      tiles[cell] !== 'blocked' && (!shunned.includes(tiles[cell]!) || isGoal(cell));
    return nearest(tiles.length, view.at, gridWays(size, size, canEnter), isGoal);
  };
  return shunning('champion', 'lair') ?? shunning('champion');
}

/** The heroes whom a monster's intent would reach. */
export function victimsOf({ party }: View, foe: Foe): Hero[] {
  const { reach } = MOVES[foe.move];
  return party.filter((hero, at) => isStanding(hero) && (reach === 'all' || (reach === 'one' && at === foe.victim)));
}

/** The damage that a hero takes this round if no monster is stopped and none misses. */
export function incoming(view: View, battle: Battle, hero: Hero): number {
  return battle.foes
    .filter((foe) => isStanding(foe) && victimsOf(view, foe).includes(hero))
    .reduce((sum, foe) => sum + threat(view, foe, hero).damage, 0);
}

export function scoreOf(view: View): number {
  const { lairs, champions, rounds } = view.deeds;
  // Levels past the last champion's earn nothing, so that a score cannot be ground out.
  const levels = Math.min(bestLevel(view), REALMS.at(-1)!.championLevel) - 1;
  const haste = view.outcome === 'won' ? Math.max(0, POINTS.haste - POINTS.round * rounds) : 0;
  return levels * POINTS.level + lairs * POINTS.lair + champions * POINTS.champion + haste;
}
