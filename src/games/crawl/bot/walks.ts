// Exploring and travelling: walks that the controls and the text commands expand into plain commands.
import type { Stride } from '../../../engine/controls.ts';
import { apart, bearingOf, beside, wayTo } from '../../../grid/area.ts';
import { cheapest, type Toll } from '../../../grid/cheapest.ts';
import { article, capital, listed } from '../../../strings/prose.ts';
import { BREEDS } from '../content/breeds.ts';
import { CONDITIONS } from '../content/conditions.ts';
import { ITEMS, slotOf, type ItemId } from '../content/items.ts';
import { CODE, TERRAINS, terrainAt } from '../content/terrain.ts';
import { spell } from '../rules/commands.ts';
import { guardedSquares, threatAt } from '../rules/queries/danger.ts';
import { isComing } from '../rules/queries/foes.ts';
import { hasRoomFor, isPacked, wornBy } from '../rules/queries/gear.ts';
import { harms, isFrontier } from '../rules/queries/ground.ts';
import { isCheat } from '../rules/queries/score.ts';
import { targetOf } from '../rules/queries/targets.ts';
import type { Monster, Smell, View } from '../rules/view.ts';
import { harmOfStaying } from '../text/describe.ts';
import type { Memory } from './memory.ts';

/** Where a walk is going: the cells to cross, a command to play here, or why it is over. */
export type Errand = (view: View, memory: Memory) => number[] | Stride;

/** A walk will not start with a waking monster this near, and stops when a hunter is twice as near. */
const TOO_CLOSE = 2;
/** Steps that a walk would rather take than cross one square of something better left alone, or of water. */
const DETOUR = 40;
const WADING = 3;

const named = ({ breed }: Monster): string => article(BREEDS[breed].name);

/** Why a step should be confirmed first, if it should. */
export function warningFor(view: View, way: number): string | undefined {
  const { chart, hero } = view;
  const target = targetOf(view, way);
  if ((target && target.how !== 'lunge') || hero.conditions.held) return undefined;
  const next = beside(chart, hero.at, way);
  const ground = terrainAt(chart, next);
  if (harms(hero, ground)) return `Step into the ${ground.name}? ${ground.about}`;
  const threat = threatAt(view, next);
  return threat > 0 && !ground.solid
    ? `Step there? A big attack is about to hit that square for ${threat}.`
    : undefined;
}

/** What stands in the way of a careful walker on each cell. */
function obstacles(view: View): (cell: number) => string | undefined {
  const { chart, hero } = view;
  const guarded = guardedSquares(view);
  return (cell) => {
    const ground = terrainAt(chart, cell);
    if (ground === TERRAINS.door) return 'a locked door';
    if (harms(hero, ground)) return `the ${ground.name}`;
    const guard = guarded.get(cell);
    return guard && (guard.at === cell ? named(guard) : `the reach of ${named(guard)}`);
  };
}

/** A careful way to the nearest goal. Failing that, the careful part of a bolder way, and what ends it. */
function plan(view: View, isGoal: (cell: number) => boolean): { path: number[]; obstacle?: string } | undefined {
  const { chart, hero } = view;
  const obstacleAt = obstacles(view);
  const toll =
    (isBold: boolean): Toll =>
    (cell) => {
      const ground = terrainAt(chart, cell);
      if (ground === TERRAINS.stairs) return Number(isGoal(cell));
      if (obstacleAt(cell)) return isBold ? DETOUR + 10 * (ground.damage ?? 0) : 0;
      if (ground.solid) return isCheat(hero.name) && ground !== TERRAINS.unknown ? DETOUR : 0;
      return ground.heals ? DETOUR : ground.wet ? WADING : 1;
    };
  const path = cheapest(chart, hero.at, toll(false), isGoal);
  if (path) return { path };
  const bold = cheapest(chart, hero.at, toll(true), isGoal);
  const end = bold?.findIndex(obstacleAt) ?? -1;
  return (
    bold && {
      path: bold.slice(0, end),
      obstacle: `${obstacleAt(bold[end]!)} (${bearingOf(chart, hero.at, bold[end]!)})`,
    }
  );
}

function isWanted({ chart, hero }: View, { unwantedGear, dropSquares }: Memory, cell: number): boolean {
  const item = chart.items[cell];
  if (!item || item === 'crown' || unwantedGear.includes(item) || dropSquares.includes(cell)) return false;
  return !slotOf(item) || !(isPacked(hero, item) || wornBy(hero).includes(item));
}

export function travelTo(goal: number): Errand {
  return (view) => {
    const way = plan(view, (cell) => cell === goal);
    if (!way) return { stop: 'You know no way there.' };
    return way.path.length > 0 ? way.path : { stop: way.obstacle ? `You stop short of ${way.obstacle}.` : '' };
  };
}

/** To the stairs, or on the last level to the crown, or failing those to a locked door. */
export const onward: Errand = (view, memory) => {
  const { chart, hero } = view;
  const isWayOn = (cell: number): boolean => chart.terrain[cell] === CODE.stairs || chart.items[cell] === 'crown';
  const isExplored = (): boolean => 'stop' in explore(view, memory);
  const way =
    plan(view, isWayOn) ?? (isExplored() ? plan(view, (cell) => chart.terrain[cell] === CODE.door) : undefined);
  if (!way) return { stop: 'You know no way down yet. Explore further.' };
  if (way.path.length > 0) return way.path;
  return {
    stop: way.obstacle ? `You stop short of ${way.obstacle}.` : `The ${ITEMS[chart.items[hero.at]!].name} is here.`,
  };
};

export const explore: Errand = (view, memory) => {
  const { chart, hero } = view;
  const canTake = (cell: number): boolean => isWanted(view, memory, cell) && hasRoomFor(hero, chart.items[cell]!);
  if (canTake(hero.at)) return { command: 'take' };
  const isGoal = (cell: number): boolean => {
    const ground = terrainAt(chart, cell);
    const canStand = !ground.solid || ground === TERRAINS.door;
    return canTake(cell) || (canStand && ground !== TERRAINS.stairs && isFrontier(chart, cell));
  };
  const way = plan(view, isGoal);
  if (way && !way.obstacle) return way.path;

  const left = Object.keys(chart.items)
    .map(Number)
    .filter((cell) => isWanted(view, memory, cell) && !canTake(cell));
  const finds = left
    .slice(0, 2)
    .map((cell) => `the ${ITEMS[chart.items[cell]!].name} (${bearingOf(chart, hero.at, cell)})`);
  const fountain = chart.terrain.indexOf(CODE.fountain);
  const stairs = chart.terrain.indexOf(CODE.stairs);
  const notes = [
    way ? `There is more beyond ${way.obstacle}.` : '',
    left.length > 0 ? `Your pack has no room for ${listed(left.length > 2 ? [...finds, 'more'] : finds)}.` : '',
    fountain >= 0 && hero.health < hero.fullHealth ? `A fountain is ${bearingOf(chart, hero.at, fountain)}.` : '',
    stairs >= 0 ? `The stairs are ${bearingOf(chart, hero.at, stairs)}.` : '',
  ];
  return { stop: ['All safe ground is explored.', ...notes].filter(Boolean).join(' ') };
};

/** One automatic walk. It remembers how things stood, to stop when they change. */
export class Walk {
  private readonly errand: Errand;
  private readonly met: Set<number>;
  private last?: { health: number; depth: number; smell: Smell };
  /** Gear that the last stride picked up. It ends the walk, since it calls for a choice. */
  found?: ItemId;

  constructor(view: View, errand: Errand) {
    this.errand = errand;
    this.met = new Set([...view.foes, ...view.recalled].map(({ id }) => id));
  }

  next(view: View, memory: Memory): Stride {
    const { chart, hero, depth, strongestSmell: smell } = view;
    const reason = this.reasonToStop(view);
    if (reason !== undefined) return { stop: reason };
    const step = this.errand(view, memory);
    const item = chart.items[hero.at];
    if ('command' in step && item && slotOf(item)) this.found = item;
    // Poison is no news, and stopping would not help.
    this.last = { health: hero.health - (hero.conditions.poisoned ? CONDITIONS.poisoned.damage! : 0), depth, smell };
    if (!Array.isArray(step)) return step;

    const way = wayTo(chart, hero.at, step[0]!);
    const target = targetOf(view, way);
    if (target) return { stop: `${capital(named(target.foe))} is in the way.` };
    if (warningFor(view, way)) return { stop: 'The next step would hurt.' };
    return { command: spell({ verb: 'move', way }) };
  }

  private reasonToStop(view: View): string | undefined {
    const { chart, hero, foes } = view;
    const { last } = this;
    if (last && (view.depth !== last.depth || view.outcome !== 'playing')) return '';
    const doom = harmOfStaying(view);
    if (doom) return doom;
    const range = (foe: Monster): number => {
      const { gait, pace } = BREEDS[foe.breed];
      const isMenace = isComing(foe) || (pace === 'fast' && foe.alert > 0);
      return gait === 'rooted' ? 1 : TOO_CLOSE * (last && isMenace ? 2 : 1);
    };
    const close = foes.find((foe) => !foe.asleep && apart(chart, foe.at, hero.at) <= range(foe));
    if (close) return last ? `You stop: ${named(close)} is close.` : `Not with ${named(close)} so close.`;
    if (!last) return undefined;
    if (hero.health < last.health) return 'You stop: you are being hurt.';
    const strangers = foes.filter(({ id }) => !this.met.has(id));
    if (strangers.length > 0) return `You stop: you see ${listed([...new Set(strangers.map(named))])}.`;
    if (view.strongestSmell !== last.smell) return `You stop: the smell is ${view.smell}.`;
    return this.found && '';
  }
}
