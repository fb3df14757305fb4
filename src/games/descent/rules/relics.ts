// What relics do at the moments of a run. Those that only change a number or a clue are in queries/kit.ts.
import type { Cell } from '../../../caves/maze.ts';
import { lowest } from '../../../engine/numbers.ts';
import { isBeast, type KindId } from '../content/kinds.ts';
import { AMOUNTS, type RelicId } from '../content/relics.ts';
import { gainGems } from './gains.ts';
import type { Chart } from './queries/chart.ts';
import { holds } from './queries/kit.ts';
import { unionOf, type Caves } from './queries/masks.ts';
import { groundOf } from './queries/places.ts';
import type { Shot } from './queries/shots.ts';
import { senseAll, show } from './senses.ts';
import type { Step } from './state.ts';

export interface Landing {
  cave: Cell;
  shot: Shot;
  /** Those that it passed on the way. */
  over: Caves;
}

/** Each moment, with what a relic is told of it. */
interface Moments {
  bought: [];
  used: [cell: Cell];
  leaving: [];
  arrived: [];
  missed: [Landing];
  hit: [Landing];
  killed: [Landing];
  cleared: [];
}

type Effects = { [Moment in keyof Moments]?: (step: Step, ...told: Moments[Moment]) => void };

const chartOf = ({ state }: Step): Chart => groundOf(state.known.floor).chart;

/** Shows one cave, and through a lens those next to it. */
function light(step: Step, by: RelicId, cave: Cell | undefined): void {
  if (cave === undefined) return;
  const { bits, rings } = chartOf(step);
  show(step, by, bits[cave]! | (holds(step.state.known, 'lens') ? rings[cave]![1]! : 0));
}

function nearestHidden(step: Step, suits: (kind: KindId) => boolean): Cell | undefined {
  const { known, secrets } = step.state;
  const { kinds, seen, at } = known.floor;
  const chart = chartOf(step);
  const hidden = unionOf(secrets.living.filter((_, slot) => suits(kinds[slot]!))) & ~unionOf(seen);
  return lowest(chart.cellsOf(hidden), (cave) => chart.stepsBetween(at, cave));
}

function gainArrows({ state, events }: Step, amount: number, from: RelicId): void {
  state.known.arrows += amount;
  events.push({ type: 'arrows', amount, from });
}

function chalkFarthest(step: Step): void {
  const chart = chartOf(step);
  const { known, secrets } = step.state;
  const stepsTo = (cave: Cell): number => chart.stepsBetween(known.floor.at, cave);
  const empty = chart.cellsOf(chart.setOf(chart.caves) & ~unionOf(secrets.living));
  const farthest = empty.sort((one, other) => stepsTo(other) - stepsTo(one)).slice(0, AMOUNTS.chalkedCaves);
  show(step, 'chalk', chart.setOf(farthest));
}

function mendIfFlawless({ state: { known }, events }: Step): void {
  if (known.floor.mistakes > 0 || known.hearts === known.mostHearts) return;
  known.hearts++;
  events.push({ type: 'mended' });
}

const EFFECTS: Partial<Record<RelicId, Effects>> = {
  lantern: { used: (step, cell) => light(step, 'lantern', cell) },
  horn: { used: (step) => light(step, 'horn', nearestHidden(step, isBeast)) },
  plumb: {
    arrived(step) {
      const cave = nearestHidden(step, (kind) => !isBeast(kind));
      light(step, 'plumb', cave);
    },
  },
  chalk: { arrived: chalkFarthest },
  flare: { missed: (step, { cave }) => light(step, 'flare', cave) },
  whistle: { hit: (step, { over }) => show(step, 'whistle', over) },
  moth: { killed: (step, { cave }) => show(step, 'moth', chartOf(step).rings[cave]![1]!) },
  nose: { bought: ({ state }) => senseAll(state) },
  heart: {
    bought({ state: { known } }) {
      known.mostHearts++;
      known.hearts++;
    },
  },
  salve: { cleared: mendIfFlawless },
  quiver: { bought: (step) => gainArrows(step, AMOUNTS.quiverArrows, 'quiver') },
  knife: { leaving: (step) => gainArrows(step, 1, 'knife') },
  string: {
    killed(step, { shot }) {
      if (shot.distance >= AMOUNTS.stringDistance) gainArrows(step, 1, 'string');
    },
  },
  tally: { killed: (step, { shot }) => gainGems(step, (shot.distance - 1) * AMOUNTS.tallyGems, 'tally') },
  charm: { killed: (step, { shot }) => gainGems(step, shot.isBent ? AMOUNTS.charmGems : 0, 'charm') },
  purse: {
    leaving: (step) => gainGems(step, Math.floor((step.state.known.gems * AMOUNTS.pursePercent) / 100), 'purse'),
  },
};

export function stir<Moment extends keyof Moments>(
  step: Step,
  relics: readonly RelicId[],
  moment: Moment,
  ...told: Moments[Moment]
): void {
  for (const relic of relics) EFFECTS[relic]?.[moment]?.(step, ...told);
}
