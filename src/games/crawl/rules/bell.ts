// The drowned bell, which makes lingering cost: once a depth's time is up, it calls hunters that are worth nothing.
import { apart } from '../../../grid/area.ts';
import { BELL, DEPTHS } from '../content/depths.ts';
import { RANKS } from '../content/ranks.ts';
import { HUNT_TURNS } from './alertness.ts';
import { spawn } from './creatures.ts';
import { isGuardian } from './queries/foes.ts';
import type { Turn } from './turn.ts';
import type { Known } from './view.ts';

/** Hunters rise this many steps from the hero. One more comes at every so many tolls, up to the most on one level. */
const HUNTERS = { steps: 11, tollsForEachMore: 4, most: 12 } as const;

export function woundBell({ depth, rank }: Pick<Known, 'depth' | 'rank'>): Known['bell'] {
  return { turns: Math.round(DEPTHS[depth - 1]!.time * RANKS[rank - 1]!.time), tolls: 0 };
}

function toll(turn: Turn): void {
  const { level, known, hero } = turn;
  const { hunter } = DEPTHS[known.depth - 1]!;
  const { tolls } = known.bell;
  known.bell = { turns: BELL.every, tolls: tolls + 1 };
  turn.tell({ type: 'tolled', breed: hunter });
  const room = HUNTERS.most - level.monsters.filter(({ breed }) => breed === hunter).length;
  const ring = [...level.terrain.keys()].filter((cell) => apart(level, cell, hero.at) === HUNTERS.steps);
  // By turns from the north and the south.
  const spots = (tolls % 2 === 0 ? ring : ring.toReversed()).filter((cell) => turn.isVacant(cell));
  const called = Math.max(0, Math.min(room, 1 + Math.floor(tolls / HUNTERS.tollsForEachMore)));
  for (const spot of spots.slice(0, called)) spawn(level, hunter, spot, { minion: true, alert: HUNT_TURNS });
}

/** It is slow while a guardian is in sight, so that a fair fight is not hurried and an endless dance still ends. */
export function tickBell(turn: Turn): void {
  const { bell } = turn.known;
  const isSlowed = turn.level.monsters.some((one) => isGuardian(one) && turn.isInSight(one.at));
  if (turn.isOver || (isSlowed && turn.known.turn % BELL.slowed !== 0)) return;
  if (bell.turns === 1) return toll(turn);
  bell.turns--;
  if (bell.tolls === 0 && bell.turns === BELL.warning) turn.tell({ type: 'stirred' });
}
