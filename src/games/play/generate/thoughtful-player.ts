import { caveAhead } from '../../../caves/flight.ts';
import { NOWHERE, WAY_COUNT, reverse, type Cell, type Way } from '../../../caves/maze.ts';
import { smellAt } from '../../../caves/smell.ts';
import { pick, type Dice } from '../../../engine/dice.ts';
import { HITS_TO_KILL, STARTING_ARROWS } from '../content/limits.ts';
import { Reasoner } from '../rules/queries/reasoner.ts';
import type { Dungeon } from '../rules/view.ts';

/** An exit whose far side is not proven safe. */
interface Doubt {
  from: Cell;
  aim: Way;
}

const firstOf = (cells: Set<Cell>): Cell | undefined => cells.values().next().value;

/**
 * A model of a careful player who also makes the reasoner's deductions. The hints would not do in its place: they
 * always try the nearest doubt, where a person might try any. Like the careful player it leaps instead of walking.
 */
class ThoughtfulPlayer {
  /** The places reached, in order. */
  readonly walked: Cell[] = [];
  private readonly dungeon: Dungeon;
  private readonly dice: Dice;
  private readonly reasoner: Reasoner;
  private readonly dead = new Set<Cell>();
  private quiver = STARTING_ARROWS;

  constructor(dungeon: Dungeon, dice: Dice) {
    this.dungeon = dungeon;
    this.dice = dice;
    this.reasoner = new Reasoner(dungeon);
  }

  /** Says whether the end was proven safe before the arrows ran out. */
  play(): boolean {
    const { reasoner, dungeon } = this;
    const { safeFrontier, staleSmells } = reasoner;
    this.visit(dungeon.start);
    for (;;) {
      // Thinking is slow, and changes nothing while there is plainly safe ground to walk.
      if (safeFrontier.size === 0) reasoner.conclude();
      if (safeFrontier.has(dungeon.end)) return true;
      const next = firstOf(safeFrontier) ?? firstOf(staleSmells);
      if (next !== undefined) this.visit(next);
      else if (!this.shoot(pick(this.dice, this.doubts()))) return false;
    }
  }

  private readonly isAlive = (cell: Cell): boolean => this.dungeon.lairs[cell] === 1 && !this.dead.has(cell);

  private visit(at: Cell): void {
    const { dungeon, reasoner } = this;
    if (!reasoner.map.isVisited(at)) {
      this.walked.push(at);
      this.quiver += dungeon.arrows[at]!;
    }
    const smell = smellAt(dungeon, this.isAlive, at);
    reasoner.note({ at, exits: dungeon.exits[at]!, smell, monster: this.dead.has(at) ? 'dead' : 'none' });
  }

  private doubts(): Doubt[] {
    const { map, unsafeFrontier } = this.reasoner;
    const exits: Doubt[] = [];
    for (const cell of unsafeFrontier) {
      for (let back = 0; back < WAY_COUNT; back++) {
        const from = map.through(cell, back);
        if (from !== NOWHERE) exits.push({ from, aim: reverse(back) });
      }
    }
    return exits;
  }

  /** Shoots distance 1, and again at a howl. Returns false when the arrows would not last. */
  private shoot({ from, aim }: Doubt): boolean {
    const { reasoner } = this;
    const target = caveAhead(this.dungeon, from, aim);
    const isHit = this.isAlive(target);
    this.quiver -= isHit ? HITS_TO_KILL : 1;
    if (this.quiver < 0) return false;

    if (isHit) {
      reasoner.note({ at: from, aim, distance: 1, result: 'wound' });
      reasoner.note({ at: from, aim, distance: 1, result: 'kill' });
      this.dead.add(target);
      this.visit(from);
    } else {
      reasoner.note({ at: from, aim, distance: 1, result: 'miss' });
    }
    return true;
  }
}

export function playThoughtfully(dungeon: Dungeon, dice: Dice): { won: boolean; walked: Cell[] } {
  const player = new ThoughtfulPlayer(dungeon, dice);
  return { won: player.play(), walked: player.walked };
}
