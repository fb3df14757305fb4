// Models of ways to play, which generation tries on a dungeon. They leap to any place they have proven safe instead of
// walking there, so a play costs only the places it reaches.
import { below, between, chance, pick, type Dice } from '../../engine/dice.ts';
import { STARTING_ARROWS } from './content.ts';
import { flight, reverse, smellAt, through } from './maze.ts';
import { Reasoner } from './reasoner.ts';
import type { Dungeon, Smell } from './state.ts';

export interface Outing {
  won: boolean;
  /** The places reached, in order. */
  walked: number[];
}

export interface Habits {
  /** Knows that no smell clears two steps, not just one. */
  farSighted?: boolean;
  /** Smells again around each kill. */
  smellsAgain?: boolean;
  /** Shoots through every new exit wherever there is any smell, even one that is known to be safe. */
  triggerHappy?: boolean;
  /** Counts the play as won with this many arrows in hand. */
  plenty?: number;
}

function firstCave(dungeon: Dungeon, cell: number, direction: number): number {
  return flight(dungeon, (one) => dungeon.exits[one]!, cell, direction, 1).path.at(-1)!;
}

/** Takes every arrow, never steps where a monster could be, and shoots through a random doubtful exit when it must. */
export class CarefulPlayer {
  private readonly dungeon: Dungeon;
  private readonly dice: Dice;
  /** These hold the number of the play that set them, so that no play has to wipe the map. */
  private readonly cleared: Int32Array;
  private readonly killed: Int32Array;
  private plays = 0;
  private quiver = 0;
  private walked: number[] = [];
  /** Each is a place * 4 + a direction. */
  private doubts: number[] = [];

  constructor(dungeon: Dungeon, dice: Dice) {
    this.dungeon = dungeon;
    this.dice = dice;
    this.cleared = new Int32Array(dungeon.exits.length);
    this.killed = new Int32Array(dungeon.exits.length);
  }

  play(habits: Habits): Outing {
    const { dungeon, cleared } = this;
    const play = ++this.plays;
    const walked: number[] = (this.walked = []);
    const doubts: number[] = (this.doubts = []);
    this.quiver = STARTING_ARROWS;
    this.clear(dungeon.start);
    for (let visited = 0; cleared[dungeon.end] !== play && this.quiver < (habits.plenty ?? Infinity);) {
      if (visited < walked.length) {
        // The order of a walk matters only to a player who shoots along the way.
        if (habits.triggerHappy) this.bringForward(visited);
        this.visit(walked[visited++]!, habits);
        continue;
      }
      const chosen = below(this.dice, doubts.length);
      const doubt = doubts[chosen]!;
      doubts[chosen] = doubts.at(-1)!;
      doubts.pop();
      if (cleared[through(dungeon, doubt >> 2, doubt & 3)] === play) continue;
      if (!this.shoot(doubt >> 2, doubt & 3, habits)) return { won: false, walked };
    }
    return { won: true, walked };
  }

  private readonly isAlive = (cell: number): boolean =>
    this.dungeon.lairs[cell] === 1 && this.killed[cell] !== this.plays;

  private bringForward(next: number): void {
    const { walked, dice } = this;
    const chosen = chance(dice, 0.5) ? walked.length - 1 : between(dice, next, walked.length - 1);
    [walked[next], walked[chosen]] = [walked[chosen]!, walked[next]!];
  }

  private clear(cell: number): void {
    if (cell < 0 || this.cleared[cell] === this.plays) return;
    this.cleared[cell] = this.plays;
    this.walked.push(cell);
  }

  private visit(cell: number, habits: Habits): void {
    const { dungeon } = this;
    this.quiver += dungeon.arrows[cell]!;
    const smell = smellAt(dungeon, this.isAlive, cell);
    for (let direction = 0; smell !== 'none' && direction < 4; direction++) {
      const next = through(dungeon, cell, direction);
      if (next < 0 || this.cleared[next] === this.plays) continue;
      if (habits.triggerHappy) this.shoot(cell, direction, habits);
      if (smell === 'strong') this.doubts.push(cell * 4 + direction);
    }
    this.trust(cell, smell, habits);
  }

  private trust(cell: number, smell: Smell, { farSighted }: Habits): void {
    for (let first = 0; smell !== 'strong' && first < 4; first++) {
      const near = through(this.dungeon, cell, first);
      this.clear(near);
      if (near < 0 || smell !== 'none' || !farSighted) continue;
      for (let second = 0; second < 4; second++) this.clear(through(this.dungeon, near, second));
    }
  }

  /** Returns false when the arrows do not last. */
  private shoot(cell: number, direction: number, habits: Habits): boolean {
    const { dungeon } = this;
    const target = firstCave(dungeon, cell, direction);
    const cost = this.isAlive(target) ? 2 : 1;
    if (this.quiver < cost) return false;
    this.quiver -= cost;
    this.killed[target] = this.plays;
    if (cost === 2 && habits.smellsAgain) {
      const near = [0, 1, 2, 3].map((way) => through(dungeon, target, way)).filter((one) => one >= 0);
      const around = [...near, ...near.flatMap((one) => [0, 1, 2, 3].map((way) => through(dungeon, one, way)))];
      for (const one of around.filter((place) => this.cleared[place] === this.plays)) {
        this.trust(one, smellAt(dungeon, this.isAlive, one), habits);
      }
    }
    this.clear(through(dungeon, cell, direction));
    return true;
  }
}

/** A careful player who also makes the reasoner's deductions. */
export function playThoughtfully(dungeon: Dungeon, dice: Dice): Outing {
  const mind = new Reasoner(dungeon);
  const { ground } = mind;
  const dead = new Set<number>();
  const walked: number[] = [];
  let quiver = STARTING_ARROWS;
  const isAlive = (cell: number): boolean => dungeon.lairs[cell] === 1 && !dead.has(cell);
  const visit = (at: number): void => {
    if (!ground.exits[at]) {
      walked.push(at);
      quiver += dungeon.arrows[at]!;
    }
    mind.note({
      at,
      exits: dungeon.exits[at]!,
      smell: smellAt(dungeon, isAlive, at),
      monster: dead.has(at) ? 'dead' : 'none',
    });
  };

  visit(dungeon.start);
  for (;;) {
    // Thinking is slow, and changes nothing while there is plainly safe ground to walk.
    if (mind.open.size === 0) mind.conclude();
    if (mind.open.has(dungeon.end)) break;
    const next = mind.open.values().next().value ?? mind.stale.values().next().value;
    if (next !== undefined) {
      visit(next);
      continue;
    }
    const doubts: number[] = [];
    for (const cell of mind.closed) {
      for (let back = 0; back < 4; back++) if (ground.link(cell, back) >= 0) doubts.push(cell * 4 + back);
    }
    const doubt = pick(dice, doubts);
    const [at, aim] = [ground.link(doubt >> 2, doubt & 3), reverse(doubt & 3)];
    const target = firstCave(dungeon, at, aim);
    const results = isAlive(target) ? (['wound', 'kill'] as const) : (['miss'] as const);
    if ((quiver -= results.length) < 0) return { won: false, walked };
    for (const result of results) mind.note({ at, aim, distance: 1, result });
    if (results.length === 1) continue;
    dead.add(target);
    visit(at);
  }
  return { won: true, walked };
}
