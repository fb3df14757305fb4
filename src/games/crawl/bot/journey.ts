import { CODE } from '../content/terrain.ts';
import { killsIn } from '../rules/queries/score.ts';
import type { Monster, View } from '../rules/view.ts';
import { isPressing } from './menace.ts';

/** What one walk remembers: how things stood when it began, and the two things that it learns on the way. */
export interface Journey {
  depth: number;
  turn: number;
  health: number;
  kills: number;
  /** The ids of the monsters that were known. */
  met: ReadonlySet<number>;
  /** The id of the monster that a fight would be with. */
  quarry: number | undefined;
  /** The altars and stalls that were on the chart. */
  attractions: readonly number[];
  /** The last turn on which the quarry was in sight. */
  quarrySeen: number;
  /** Squares found to be in a harmless monster's reach. Forgetting them as it left sight would turn the walk to and fro. */
  shunned: Set<number>;
}

export const isAttraction = (code: number | undefined): boolean => code === CODE.altar || code === CODE.stall;

/** The nearest that is a danger now, or else the nearest. */
function quarryOf(view: View): Monster | undefined {
  return view.foes.find((foe) => isPressing(view, foe)) ?? view.foes[0];
}

export function journeyFrom(view: View): Journey {
  const { chart, depth, turn, hero, foes, recalled } = view;
  return {
    depth,
    turn,
    health: hero.health,
    kills: killsIn(view),
    met: new Set([...foes, ...recalled].map(({ id }) => id)),
    quarry: quarryOf(view)?.id,
    attractions: [...chart.terrain.keys()].filter((cell) => isAttraction(chart.terrain[cell])),
    quarrySeen: turn,
    shunned: new Set(),
  };
}
