import { roll, type Dice } from '../../../engine/dice.ts';
import { STARTING_ARROWS } from '../content/presets.ts';
import { bend, isTunnel, through } from '../rules/queries/maze.ts';
import type { Dungeon } from '../rules/state.ts';

export interface Outing {
  won: boolean;
  /** The places reached, in order. */
  walked: number[];
}

export interface Habits {
  /** Knows that no smell clears two steps, not just one. */
  farSighted: boolean;
  /** Smells again around each kill. */
  smellsAgain: boolean;
  /** Shoots through every new exit wherever there is any smell, even one that is known to be safe. */
  triggerHappy: boolean;
}

/** A monster adds this much stench within one step of it, and 1 at two steps. So this much is a strong smell. */
const STRONG = 2;

/**
 * A model of the careful player, who takes every arrow, never steps where a monster could be, and shoots through a
 * random doubtful exit when no safe ground is left. It leaps to any place it has proven safe instead of walking there.
 * A game starts only after a thousand of its plays, so it works on flat tables.
 */
export class CarefulPlayer {
  private readonly dungeon: Dungeon;
  private readonly dice: Dice;
  /** By place * 4 + direction, as doubts are. */
  private readonly links: Int32Array;
  private readonly stench: Int8Array;
  private readonly isAlive: Uint8Array;
  private readonly isCleared: Uint8Array;
  /** For each monster: how many places are within one step of it, then those, then the ones at two steps. */
  private readonly auras = new Map<number, number[]>();
  private habits!: Habits;
  private quiver = 0;
  private walked: number[] = [];
  private kills: number[] = [];

  constructor(dungeon: Dungeon, dice: Dice) {
    const cells = dungeon.exits.length;
    this.dungeon = dungeon;
    this.dice = dice;
    this.links = new Int32Array(cells * 4);
    for (let way = 0; way < cells * 4; way++) this.links[way] = through(dungeon, way >> 2, way & 3);
    this.stench = new Int8Array(cells);
    this.isAlive = new Uint8Array(cells);
    this.isCleared = new Uint8Array(cells);
    for (let cell = 0; cell < cells; cell++) if (dungeon.lairs[cell]) this.setAlive(cell, 1);
  }

  /**
   * True when the arrows in hand at the first doubt already outlast the worst luck, so that no play can be lost. Every
   * shot clears a place next to a strong smell for one arrow, and a kill takes one more.
   */
  cannotLose(habits: Habits): boolean {
    const { links, stench, isCleared } = this;
    this.play(habits, 1e9, false);
    const suspects = new Set<number>();
    for (let way = 0; way < links.length; way++) {
      if (stench[way >> 2]! >= STRONG && links[way]! >= 0 && !isCleared[links[way]!]) suspects.add(links[way]!);
    }
    return this.quiver >= suspects.size + this.auras.size;
  }

  /** The play counts as won once `plenty` arrows are in hand. */
  play(habits: Habits, plenty = 1e9, mayShoot = true): Outing {
    const { links, stench, isCleared, dice } = this;
    const { arrows, start, end } = this.dungeon;
    // Undoing the last play costs only what it touched.
    for (let at = 0; at < this.walked.length; at++) isCleared[this.walked[at]!] = 0;
    for (let at = 0; at < this.kills.length; at++) this.setAlive(this.kills[at]!, 1);
    const walked = (this.walked = [start]);
    const doubts: number[] = [];
    this.kills = [];
    this.habits = habits;
    this.quiver = STARTING_ARROWS;
    isCleared[start] = 1;

    for (let visited = 0; !isCleared[end] && this.quiver < plenty;) {
      if (visited < walked.length) {
        if (habits.triggerHappy) this.shootAround(visited);
        const cell = walked[visited++]!;
        this.quiver += arrows[cell]!;
        if (stench[cell]! < STRONG) this.trust(cell);
        else
          for (let way = cell * 4; way < cell * 4 + 4; way++)
            if (links[way]! >= 0 && !isCleared[links[way]!]) doubts.push(way);
      } else {
        if (!mayShoot) return { won: false, walked };
        const chosen = (roll(dice) * doubts.length) | 0;
        const way = doubts[chosen]!;
        doubts[chosen] = doubts[doubts.length - 1]!;
        doubts.pop();
        if (!isCleared[links[way]!] && !this.shoot(way)) return { won: false, walked };
      }
    }
    return { won: true, walked };
  }

  private auraOf(lair: number): number[] {
    const { links } = this;
    const places = [lair];
    const spread = (from: number): void => {
      for (let way = from * 4; way < from * 4 + 4; way++)
        if (links[way]! >= 0 && !places.includes(links[way]!)) places.push(links[way]!);
    };
    spread(lair);
    const near = places.length;
    for (let at = 1; at < near; at++) spread(places[at]!);
    places.unshift(near);
    this.auras.set(lair, places);
    return places;
  }

  /** Brings a monster to life (1) or kills it (-1), and returns its aura. */
  private setAlive(lair: number, change: 1 | -1): number[] {
    const { stench } = this;
    const aura = this.auras.get(lair) ?? this.auraOf(lair);
    this.isAlive[lair]! += change;
    for (let at = 1; at < aura.length; at++) stench[aura[at]!]! += at <= aura[0]! ? STRONG * change : change;
    return aura;
  }

  private clearAround(cell: number): void {
    const { links, isCleared } = this;
    for (let way = cell * 4; way < cell * 4 + 4; way++) {
      const next = links[way]!;
      if (next < 0 || isCleared[next]) continue;
      isCleared[next] = 1;
      this.walked.push(next);
    }
  }

  /** Takes as safe whatever a smell that is not strong proves. */
  private trust(cell: number): void {
    this.clearAround(cell);
    if (!this.habits.farSighted || this.stench[cell] !== 0) return;
    for (let way = cell * 4; way < cell * 4 + 4; way++) if (this.links[way]! >= 0) this.clearAround(this.links[way]!);
  }

  /** The order of a walk matters only to a player who shoots along the way, so this also picks the next place. */
  private shootAround(next: number): void {
    const { walked, dice, links } = this;
    const chosen = roll(dice) < 0.5 ? walked.length - 1 : next + Math.floor(roll(dice) * (walked.length - next));
    const cell = walked[chosen]!;
    walked[chosen] = walked[next]!;
    walked[next] = cell;
    if (this.stench[cell] === 0) return;
    // What lies here is in hand for these shots, and the caller adds it afterwards.
    this.quiver += this.dungeon.arrows[cell]!;
    for (let way = cell * 4; way < cell * 4 + 4; way++)
      if (links[way]! >= 0 && !this.isCleared[links[way]!]) this.shoot(way);
    this.quiver -= this.dungeon.arrows[cell]!;
  }

  /** Shoots distance 1, and again at a howl. Returns false when the arrows would not last. */
  private shoot(way: number): boolean {
    const { links, isCleared } = this;
    const { exits } = this.dungeon;
    const next = links[way]!;
    let target = next;
    for (let heading = way & 3; isTunnel(exits[target]!); target = links[target * 4 + heading]!)
      heading = bend(exits[target]!, heading);
    const cost = 1 + this.isAlive[target]!;
    if (this.quiver < cost) return false;
    this.quiver -= cost;
    if (cost === 2) {
      this.kills.push(target);
      const aura = this.setAlive(target, -1);
      for (let at = 1; this.habits.smellsAgain && at < aura.length; at++) {
        if (isCleared[aura[at]!] && this.stench[aura[at]!]! < STRONG) this.trust(aura[at]!);
      }
    }
    if (!isCleared[next]) this.walked.push(next);
    isCleared[next] = 1;
    return true;
  }
}
