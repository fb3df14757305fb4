import type { Direction } from '../../../grid/directions.ts';
import type { ElementId } from '../content/elements.ts';
import type { Attribute } from '../content/heroes.ts';
import type { MoveId } from '../content/monsters.ts';
import type { Site, Tile } from './view.ts';

/** Heroes and monsters are told by name, and a damage of 0 is a dodge. */
export type LegendsEvent =
  | { type: 'moved'; direction: Direction; tile: Tile }
  | { type: 'rested' }
  | { type: 'battle'; site: Site; monsters: string[] }
  | { type: 'attacked'; hero: string; monster: string; damage: number; slain: boolean }
  | { type: 'cast'; hero: string; monster: string; damage: number; slain: boolean; spell: string; element: ElementId }
  | { type: 'guarded'; hero: string }
  | { type: 'drank'; hero: string; item: string; gains: [Attribute, number][] }
  | { type: 'equipped' | 'unequipped'; hero: string; item: string }
  | { type: 'bought' | 'sold'; hero: string; item: string; gold: number }
  | { type: 'menaced'; monster: string; move: MoveId; blows: { hero: string; damage: number }[] }
  | { type: 'fainted' | 'revived'; hero: string }
  | { type: 'fled'; gold: number }
  | { type: 'victory'; site: Site; rounds: number; gold: number; experience: number }
  | { type: 'found'; hero: string; item: string }
  | { type: 'levelled'; hero: string; level: number }
  | { type: 'arrived'; realm: number }
  | { type: 'won' | 'lost' };
