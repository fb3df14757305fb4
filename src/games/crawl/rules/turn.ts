import type { Dice } from '../../../engine/dice.ts';
import { apart } from '../../../grid/area.ts';
import { BREEDS, type BreedId } from '../content/breeds.ts';
import { HERO } from '../content/hero.ts';
import type { ItemId } from '../content/items.ts';
import { CODE, TERRAINS, isFooting, terrainAt, type TerrainId } from '../content/terrain.ts';
import type { CrawlEvent, Deed } from './events.ts';
import { spillSquare } from './queries/ground.ts';
import type { Level, State } from './state.ts';
import type { Hero, Known, Monster } from './view.ts';

/** Turns for which a monster hunts a hero that it can no longer see. */
export const MEMORY = 10;

export function spawn(level: Level, breed: BreedId, at: number, traits: Partial<Monster> = {}): Monster {
  const monster: Monster = {
    id: level.born++,
    breed,
    at,
    health: BREEDS[breed].health,
    conditions: {},
    asleep: false,
    alert: 0,
    cooldown: 0,
    aim: [],
    summoned: 0,
    loot: null,
    minion: false,
    ...traits,
  };
  level.monsters.push(monster);
  return monster;
}

/** Monsters see the hero exactly when the hero sees them. Tall grass hides all but a neighbour. */
export function isInSight({ level, known }: Pick<State, 'level' | 'known'>, cell: number): boolean {
  return known.chart.lit[cell] === 1 && (level.terrain[cell] !== CODE.grass || apart(level, cell, known.hero.at) <= 1);
}

/** One command being played out: the state, and what has happened so far. */
export class Turn {
  readonly dice: Dice;
  readonly level: Level;
  readonly known: Known;
  readonly hero: Hero;
  readonly events: CrawlEvent[] = [];
  /** Monsters that have had their action. */
  readonly spent = new Set<Monster>();
  /** Fires lit this turn. They burn nobody until the next, which leaves one step to get clear. */
  readonly kindled = new Set<number>();
  /** The hero has moved or the ground has changed, since sight was last worked out. */
  isSightStale = false;

  constructor({ dice, level, known }: State) {
    this.dice = dice;
    this.level = level;
    this.known = known;
    this.hero = known.hero;
  }

  get isOver(): boolean {
    return this.known.outcome !== 'playing';
  }

  tell(event: CrawlEvent): void {
    this.events.push(event);
  }

  /** Tells of something only if the hero can see where it happens. */
  show(cell: number, event: CrawlEvent): void {
    if (isInSight(this, cell)) this.tell(event);
  }

  showDeed({ at, breed }: Monster, deed: Deed): void {
    this.show(at, { type: 'acted', breed, deed });
  }

  monsterAt(cell: number): Monster | undefined {
    return this.level.monsters.find(({ at }) => at === cell);
  }

  isVacant(cell: number): boolean {
    return cell !== this.hero.at && !this.monsterAt(cell);
  }

  stepsFromHero({ at }: Monster): number {
    return apart(this.level, at, this.hero.at);
  }

  monstersInSight(): Monster[] {
    return this.level.monsters.filter(({ at }) => isInSight(this, at));
  }

  reshape(cell: number, terrain: TerrainId): void {
    if (terrainAt(this.level, cell).opaque !== TERRAINS[terrain].opaque) this.isSightStale = true;
    this.level.terrain[cell] = CODE[terrain];
  }

  rouse(monster: Monster): void {
    if (monster.asleep) {
      this.showDeed(monster, 'wakes');
      // Waking is its action, so that nothing strikes straight out of sleep.
      this.spent.add(monster);
    }
    monster.asleep = false;
    monster.alert = MEMORY;
  }

  /** Rouses the monsters within some steps of the hero, unless a wall or a door is between. */
  makeNoise(steps: number, onlySleepers = false): void {
    for (const monster of this.level.monsters) {
      const isHeard = this.known.chart.lit[monster.at] && this.stepsFromHero(monster) <= Math.min(steps, HERO.sight);
      if (isHeard && (monster.asleep || !onlySleepers)) this.rouse(monster);
    }
  }

  /** Puts an item on the nearest free square, going through rock only when there is no other way. */
  spill(from: number, item: ItemId): void {
    const { level } = this;
    const isFree = (cell: number): boolean => {
      const ground = terrainAt(level, cell);
      return !level.items[cell] && (isFooting(ground) || ground === TERRAINS.fire) && !ground.heals;
    };
    const cell = spillSquare(level, from, isFree);
    if (cell !== undefined) level.items[cell] = item;
  }
}
