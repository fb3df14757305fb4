import type { Direction } from '../../../grid/directions.ts';
import type { AmbushId } from '../content/ambushes.ts';
import type { ChampionId } from '../content/champions.ts';
import type { ElementId } from '../content/elements.ts';
import type { EncounterId } from '../content/encounters.ts';
import type { Attribute, Talent } from '../content/heroes.ts';
import type { MoveId } from '../content/monsters.ts';
import type { RelicId } from '../content/relics.ts';
import type { RewardId } from '../content/rewards.ts';
import type { SkillId } from '../content/skills.ts';
import type { Rise, Site, Tile } from './view.ts';

/** What a skill or a relic did to health and mana. */
export interface Results {
  hits: { monster: string; damage: number; slain: boolean }[];
  heals: { hero: string; health: number; mana: number }[];
}

/** Heroes and monsters are told by name, and a damage of 0 is a dodge. */
export type LegendsEvent =
  | { type: 'moved'; direction: Direction; tile: Tile }
  | { type: 'rested' }
  | { type: 'noticed'; wares: { hero: string; item: string }[] }
  | { type: 'battle'; site: Site; monsters: string[]; ambush: AmbushId | null }
  | { type: 'attacked'; hero: string; monster: string; damage: number; slain: boolean }
  | { type: 'cast'; hero: string; monster: string; damage: number; slain: boolean; spell: string; element: ElementId }
  | ({ type: 'performed'; hero: string; skill: SkillId } & Results)
  | ({ type: 'stirred'; hero: string; relic: RelicId } & Results)
  | { type: 'guarded'; hero: string }
  | { type: 'drank'; hero: string; item: string; gains: [Attribute, number][] }
  | { type: 'equipped' | 'unequipped'; hero: string; item: string }
  | { type: 'bought' | 'sold'; hero: string; item: string; gold: number }
  | { type: 'gave'; hero: string; to: string; item: string | null; gold: number }
  | { type: 'outfitted'; gold: number }
  | { type: 'menaced'; monster: string; move: MoveId; blows: { hero: string; damage: number }[] }
  | { type: 'bled'; monster: string; damage: number; slain: boolean }
  | { type: 'pricked'; hero: string; monster: string; damage: number }
  | { type: 'mended'; monster: string; health: number }
  | { type: 'staggered' | 'hatched' | 'escaped'; monster: string }
  | { type: 'fainted' | 'revived'; hero: string }
  | { type: 'fled'; gold: number }
  | { type: 'victory'; site: Site; rounds: number; gold: number; experience: number }
  | { type: 'found'; hero: string; item: string }
  | ({ type: 'levelled' } & Rise)
  | { type: 'offered'; rewards: { reward: RewardId; hero: string }[] }
  | { type: 'chose'; reward: RewardId; hero: string }
  | { type: 'encountered'; encounter: EncounterId }
  | { type: 'decided'; encounter: EncounterId; choice: number; lucky: boolean | null; gold: number }
  | { type: 'trained'; hero: string; changes: [Talent, number][] }
  | { type: 'freed'; realm: number; champion: ChampionId; name: string }
  | { type: 'arrived'; realm: number }
  | { type: 'won' | 'lost' };
