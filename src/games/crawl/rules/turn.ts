import type { Dice } from '../../../engine/dice.ts';
import { apart } from '../../../grid/area.ts';
import { CODE, TERRAINS, terrainAt, type TerrainId } from '../content/terrain.ts';
import { whoIs, type CrawlEvent, type Deed, type DeedDetails } from './events.ts';
import type { Field } from './queries/combat.ts';
import type { Level, State } from './state.ts';
import type { Hero, Known, Monster } from './view.ts';

/**
 * One command being played out. Every rule gets it, for the parts of the state and for the few things that matter only
 * until the turn ends and so are never saved.
 */
export class Turn {
  readonly dice: Dice;
  readonly level: Level;
  readonly known: Known;
  readonly hero: Hero;
  /** What the player is told, in order. */
  readonly events: CrawlEvent[] = [];
  /** Monsters that have used their action before their own go, such as by striking back. */
  readonly acted = new Set<Monster>();
  /** Squares set on fire this turn. They burn nobody until the next, which leaves one step to get clear. */
  readonly newFires = new Set<number>();
  /** The hero has moved or the ground has changed, since sight was last worked out. */
  isSightStale = false;

  constructor({ dice, level, known }: State) {
    this.dice = dice;
    this.level = level;
    this.known = known;
    this.hero = known.hero;
  }

  get field(): Field {
    return { ground: this.level, monsters: this.level.monsters, hero: this.hero };
  }

  /** The hero has won or died. */
  get isOver(): boolean {
    return this.known.outcome !== 'playing';
  }

  tell(event: CrawlEvent): void {
    this.events.push(event);
  }

  /** For what happens to others: an event out of sight would give away what is there. */
  tellIfSeen(cell: number, event: CrawlEvent): void {
    if (this.isInSight(cell)) this.tell(event);
  }

  tellDeed(monster: Monster, deed: Deed, details: DeedDetails = {}): void {
    this.tellIfSeen(monster.at, { type: 'acted', ...whoIs(monster), deed, ...details });
  }

  /** Whether the hero and whoever stands here see each other. Tall grass hides all but a neighbour. */
  isInSight(cell: number): boolean {
    if (!this.known.chart.lit[cell]) return false;
    if (this.level.terrain[cell] !== CODE.grass) return true;
    return apart(this.level, cell, this.hero.at) <= 1;
  }

  monstersInSight(): Monster[] {
    return this.level.monsters.filter(({ at }) => this.isInSight(at));
  }

  monsterAt(cell: number): Monster | undefined {
    return this.level.monsters.find(({ at }) => at === cell);
  }

  monstersOn(cells: readonly number[]): Monster[] {
    return cells.flatMap((cell) => this.monsterAt(cell) ?? []);
  }

  isVacant(cell: number): boolean {
    return cell !== this.hero.at && !this.monsterAt(cell);
  }

  /** As if nothing were in the way. */
  stepsFromHero({ at }: Monster): number {
    return apart(this.level, at, this.hero.at);
  }

  setTerrain(cell: number, terrain: TerrainId): void {
    if (terrainAt(this.level, cell).opaque !== TERRAINS[terrain].opaque) this.isSightStale = true;
    this.level.terrain[cell] = CODE[terrain];
  }
}
