// What the chart says of one place. The screen, the text map and the JSON all draw on this.
import type { Cell } from '../../../../caves/maze.ts';
import type { KindId } from '../../content/kinds.ts';
import type { View } from '../view.ts';
import { certain, isSafe, possible, undecided } from './facts.ts';
import { NO_BOUND } from './fields.ts';
import { sizeOf, type Caves } from './masks.ts';
import { groundOf, kindAt } from './places.ts';
import { sketchOf, threatTo } from './sketch.ts';

/** A clue above 0. It is `met` when nothing that it speaks of is in doubt, and `clashing` when the marks defy it. */
export interface Chip {
  slot: number;
  reading: number;
  state: 'open' | 'met' | 'clashing';
}

export function chipsAt(view: View, cell: Cell): Chip[] {
  const { clues, marked, clashing } = sketchOf(view);
  return clues
    .filter(({ place }) => place === cell)
    .map((clue) => {
      const { slot, reading, caves, doubled, least, most } = clue;
      const [found, open] = [certain(marked, slot) & caves, undecided(marked, slot) & caves];
      // A clue with no upper bound has nothing more to say once its lower one is reached.
      const isMet = open === 0 || (most === NO_BOUND && sizeOf(found) + sizeOf(found & doubled) >= least);
      return { slot, reading, state: clashing.includes(clue) ? 'clashing' : isMet ? 'met' : 'open' };
    });
}

/** Of a place that has not been visited, going by a glance and the marks. */
export interface Note {
  hazard?: { kind: KindId; isSure: boolean };
  /** The kinds that may be in it. One that `isHeard` is spoken of by a clue above 0. */
  suspects: { slot: number; isHeard: boolean }[];
  /** Whether it is known or marked to be in reach of a hazard, or out of all reach. */
  footing: 'harm' | 'marked-harm' | 'doubt' | 'marked-safe' | 'safe';
}

function footingOf(view: View, cell: Cell): Note['footing'] {
  const ground = groundOf(view.floor);
  const { facts, marked } = sketchOf(view);
  const threat = threatTo(view, cell);
  if (threat) return threat.isSure ? 'harm' : 'marked-harm';
  if (isSafe(ground, facts, cell)) return 'safe';
  return isSafe(ground, marked, cell) ? 'marked-safe' : 'doubt';
}

export function noteOn(view: View, cell: Cell): Note {
  const { floor } = view;
  const { facts, marked, clues } = sketchOf(view);
  const cave = groundOf(floor).chart.bits[cell]!;
  const slots = floor.kinds.map((_, slot) => slot);
  const footing = footingOf(view, cell);
  const held = slots.find((slot) => (certain(marked, slot) & cave) !== 0);
  if (held !== undefined) {
    return { hazard: { kind: floor.kinds[held]!, isSure: (certain(facts, held) & cave) !== 0 }, suspects: [], footing };
  }
  const isHeard = (slot: number): boolean =>
    clues.some((clue) => clue.source === 'place' && clue.slot === slot && (clue.caves & cave) !== 0);
  const suspects = slots.filter((slot) => (possible(marked, slot) & cave) !== 0);
  return { suspects: suspects.map((slot) => ({ slot, isHeard: isHeard(slot) })), footing };
}

/** The player's own marks on a cave, as `mark` takes them. */
export function marksOn({ floor }: View, cell: Cell): string[] {
  const kind = kindAt(floor, floor.markedIn, cell);
  if (kind) return [kind];
  const cave = groundOf(floor).chart.bits[cell]!;
  const out = floor.kinds.filter((_, slot) => (floor.markedOut[slot]! & cave) !== 0);
  return out.length === floor.kinds.length ? ['safe'] : out.map((one) => `no-${one}`);
}

/** The slots of the kinds that might reach a place from some other cave. */
export function lurkersAt(view: View, cell: Cell): number[] {
  const { chart, fields } = groundOf(view.floor);
  const { marked } = sketchOf(view);
  return fields.flatMap(({ threats }, slot) =>
    (threats[cell]! & ~chart.bits[cell]! & possible(marked, slot)) !== 0 ? [slot] : [],
  );
}

/** The caves that a place's clue could be coming from, going by its own reading, a glance and the marks. */
export function sourcesOf(view: View, place: Cell, slot: number): Caves {
  const { clues, marked } = sketchOf(view);
  const clue = clues.find((one) => one.place === place && one.slot === slot);
  if (!clue) return 0;
  const tooLoud = clue.most === 1 ? clue.doubled : 0;
  return clue.caves & ~tooLoud & possible(marked, slot);
}
