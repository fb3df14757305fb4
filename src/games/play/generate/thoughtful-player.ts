import { pick, type Dice } from '../../../engine/dice.ts';
import { STARTING_ARROWS } from '../content/presets.ts';
import { flight, reverse, smellAt } from '../rules/queries/maze.ts';
import { Reasoner } from '../rules/queries/reasoner.ts';
import type { Dungeon } from '../rules/state.ts';
import type { Outing } from './careful-player.ts';

/** A model of a careful player who also makes the reasoner's deductions. */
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
    const target = flight(dungeon, (cell) => dungeon.exits[cell]!, at, aim, 1).path.at(-1)!;
    const results = isAlive(target) ? (['wound', 'kill'] as const) : (['miss'] as const);
    if ((quiver -= results.length) < 0) return { won: false, walked };
    for (const result of results) mind.note({ at, aim, distance: 1, result });
    if (results.length === 1) continue;
    dead.add(target);
    visit(at);
  }
  return { won: true, walked };
}
