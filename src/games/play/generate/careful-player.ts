import type { Cell } from '../../../caves/maze.ts';
import { below, chance, type Dice } from '../../../engine/dice.ts';
import { HITS_TO_KILL, STARTING_ARROWS } from '../content/limits.ts';
import type { Dungeon } from '../rules/view.ts';
import { DULLEST, type PlayStyle } from './play-styles.ts';
import { STRONG, TrialMap, type Exit } from './trial-map.ts';

/** More than any dungeon holds. It is not Infinity, so that the comparison stays one of small whole numbers. */
const ALL_THE_ARROWS = 1e9;
/** The odds that a reckless player presses on from the newest place, instead of from any. */
const ODDS_OF_PRESSING_ON = 0.5;

/**
 * A model of the careful player, who takes every arrow, never steps where a monster could be, and shoots through a
 * random doubtful exit when no safe ground is left. Walking is free, so the model has no position: it is a flood that
 * spreads from the start over what is proven safe, stops at strong smells, and is let on by shots.
 *
 * A game starts only after a thousand of its plays, which a fresh process runs while V8 is still compiling them. So one
 * player makes all the plays of a dungeon, in tables that it reuses. Each loop is called from as few places as can be:
 * V8 compiles a copy of it into every caller, and the compiling takes longer than the plays.
 */
export class CarefulPlayer {
  /** How many places the last play proved safe. */
  placesReached = 0;
  private readonly dungeon: Dungeon;
  private readonly dice: Dice;
  private readonly map: TrialMap;
  private readonly stench: Int8Array;
  private readonly isAlive: Uint8Array;
  private readonly isReached: Uint8Array;
  /** In order. Those after the first `placesVisited` wait to be looted and smelt. */
  private readonly reached: Int32Array;
  private placesVisited = 0;
  /** Exits from strong smells. One stays listed when its far side is reached some other way. */
  private readonly doubts: Int32Array;
  private doubtCount = 0;
  private style = DULLEST;
  private quiver = 0;

  constructor(dungeon: Dungeon, dice: Dice) {
    const cells = dungeon.exits.length;
    this.dungeon = dungeon;
    this.dice = dice;
    this.map = new TrialMap(dungeon);
    this.stench = new Int8Array(cells);
    this.isAlive = new Uint8Array(cells);
    this.isReached = new Uint8Array(cells);
    this.reached = new Int32Array(cells);
    this.doubts = new Int32Array(this.map.nextDoor.cells.length);
  }

  /** Says whether the end was proven safe, or `plenty` arrows gathered, before the arrows ran out. */
  play(style: PlayStyle, plenty = ALL_THE_ARROWS): boolean {
    this.begin(style);
    while (!this.walkSafeGround(plenty)) {
      if (!this.shoot(this.pickDoubt())) return false;
    }
    return true;
  }

  /** The places that the last play reached, in order. */
  walked(): Cell[] {
    return Array.from(this.reached.subarray(0, this.placesReached));
  }

  /**
   * True when the arrows in hand at the first doubt already outlast the worst luck. Every shot either clears a suspect,
   * which is a place next to a strong smell, or is the first at a monster. That holds for every careful style and for
   * the hints, which all clear at least what the dullest does before they shoot.
   *
   * With `countsPiles`, a suspect that holds arrows pays back the one that cleared it, which only has to be in hand.
   */
  cannotLose(countsPiles: boolean): boolean {
    const { starts, cells } = this.map.nextDoor;
    this.begin(DULLEST);
    this.walkSafeGround(ALL_THE_ARROWS);
    const suspects = new Set<Cell>();
    this.stench.forEach((stench, cell) => {
      if (stench < STRONG) return;
      for (let exit = starts[cell]!; exit < starts[cell + 1]!; exit++) {
        if (!this.isReached[cells[exit]!]) suspects.add(cells[exit]!);
      }
    });
    const bare = [...suspects].filter((cell) => this.dungeon.arrows[cell] === 0).length;
    const toClear = countsPiles ? Math.min(suspects.size, bare + 1) : suspects.size;
    return this.quiver >= toClear + this.map.auras.size;
  }

  private begin(style: PlayStyle): void {
    this.style = style;
    this.quiver = STARTING_ARROWS;
    this.stench.set(this.map.stench);
    this.isAlive.set(this.map.lairs);
    this.isReached.fill(0);
    this.placesReached = 0;
    this.placesVisited = 0;
    this.doubtCount = 0;
    this.reach(this.dungeon.start);
  }

  /** Visits all that is proven safe, or stops early and says that the play is won. */
  private walkSafeGround(plenty: number): boolean {
    const { reached, isReached, stench } = this;
    const { arrows, end } = this.dungeon;
    const { shootsAtEverySmell } = this.style;
    while (!isReached[end] && this.quiver < plenty) {
      if (this.placesVisited === this.placesReached) return false;
      if (shootsAtEverySmell) this.chooseNextAtRandom();
      const cell = reached[this.placesVisited++]!;
      this.quiver += arrows[cell]!;
      if (shootsAtEverySmell && stench[cell]! > 0) this.shootAllAround(cell);
      if (stench[cell]! < STRONG) this.trustSmell(cell);
      else this.doubtExits(cell);
    }
    return true;
  }

  private reach(cell: Cell): void {
    this.isReached[cell] = 1;
    this.reached[this.placesReached++] = cell;
  }

  /** Reaches whatever a smell that is not strong proves safe. */
  private trustSmell(cell: Cell): void {
    const { map, isReached } = this;
    const provesTwoSteps = this.style.seesTwoSteps && this.stench[cell] === 0;
    const { starts, cells } = provesTwoSteps ? map.withinTwoSteps : map.nextDoor;
    for (let at = starts[cell]!, stop = starts[cell + 1]!; at < stop; at++) {
      const next = cells[at]!;
      if (!isReached[next]) this.reach(next);
    }
  }

  private doubtExits(cell: Cell): void {
    const { starts, cells } = this.map.nextDoor;
    for (let exit = starts[cell]!, stop = starts[cell + 1]!; exit < stop; exit++) {
      if (!this.isReached[cells[exit]!]) this.doubts[this.doubtCount++] = exit;
    }
  }

  /** Takes a random exit off the list, passing over those that are no longer in doubt. */
  private pickDoubt(): Exit {
    const { doubts } = this;
    for (;;) {
      const chosen = below(this.dice, this.doubtCount);
      const exit = doubts[chosen]!;
      this.doubtCount--;
      doubts[chosen] = doubts[this.doubtCount]!;
      if (!this.isReached[this.map.nextDoor.cells[exit]!]) return exit;
    }
  }

  /** Shoots distance 1, and again at a howl, which proves the exit safe. Returns false if the arrows would not last. */
  private shoot(exit: Exit): boolean {
    const target = this.map.shotLandsIn[exit]!;
    const isHit = this.isAlive[target] === 1;
    const cost = isHit ? HITS_TO_KILL : 1;
    if (this.quiver < cost) return false;
    this.quiver -= cost;
    if (isHit) this.kill(target);
    const next = this.map.nextDoor.cells[exit]!;
    if (!this.isReached[next]) this.reach(next);
    return true;
  }

  private kill(lair: Cell): void {
    const { stench, isReached } = this;
    const { smellsAgain } = this.style;
    const { cells, amounts } = this.map.auras.get(lair)!;
    this.isAlive[lair] = 0;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at]!;
      const left = stench[cell]! - amounts[at]!;
      stench[cell] = left;
      if (smellsAgain && left < STRONG && isReached[cell]) this.trustSmell(cell);
    }
  }

  /** The order of a walk matters only to a player who shoots along the way. */
  private chooseNextAtRandom(): void {
    const { reached, dice, placesVisited, placesReached } = this;
    const pressesOn = chance(dice, ODDS_OF_PRESSING_ON);
    const chosen = pressesOn ? placesReached - 1 : placesVisited + below(dice, placesReached - placesVisited);
    const cell = reached[chosen]!;
    reached[chosen] = reached[placesVisited]!;
    reached[placesVisited] = cell;
  }

  private shootAllAround(cell: Cell): void {
    const { starts, cells } = this.map.nextDoor;
    for (let exit = starts[cell]!; exit < starts[cell + 1]!; exit++) {
      if (!this.isReached[cells[exit]!]) this.shoot(exit);
    }
  }
}
