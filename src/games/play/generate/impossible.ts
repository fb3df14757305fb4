// How many caves a maze has, and how far apart, is not known until it is drawn. So advice on settings that no draw met
// comes from drawing some more mazes and counting.
import { cellCount } from '../../../caves/maze.ts';
import type { Dice } from '../../../engine/dice.ts';
import { UsageFault } from '../../../engine/faults.ts';
import { clamp } from '../../../engine/numbers.ts';
import { count } from '../../../strings/prose.ts';
import { LEAST_JOURNEY } from '../content/limits.ts';
import type { Size } from '../content/presets.ts';
import { drawLayout } from './layout.ts';

const PLACES_SAMPLED = 30_000;
const MOST_SAMPLES = 300;
/** The median of fewer mazes than this may be a lucky one, so it is lowered by the margin. */
const ENOUGH_SAMPLES = 30;
const MARGIN = 0.97;
/** Settings are suggested only if this many of their samples had a start and an end. */
const FEWEST_SUCCESSES = 3;

function sampleCount(size: Size): number {
  return clamp(Math.floor(PLACES_SAMPLED / cellCount(size)), 1, MOST_SAMPLES);
}

/** The caves of each sample that had room for a start and an end, fewest first. */
function caveCounts(size: Size, dice: Dice): number[] {
  const samples = Array.from({ length: sampleCount(size) }, () => drawLayout(size, dice)?.caves.length);
  return samples.filter((caves) => caves !== undefined).sort((a, b) => a - b);
}

function nameOf({ rows, cols, wrapped, interconnectivity }: Size): string {
  return `a ${wrapped ? 'wrapped ' : ''}${rows}x${cols} dungeon with interconnectivity ${interconnectivity}`;
}

function tooManyMonsters(size: Size, counts: number[]): UsageFault {
  const median = counts[Math.floor(counts.length / 2)]!;
  const caves = sampleCount(size) < ENOUGH_SAMPLES ? Math.floor(median * MARGIN) : median;
  const roomFor = Math.max(1, caves - 1);
  const problem = `${nameOf(size)} has too few caves for ${count(size.difficulty, 'monster')}.`;
  const advice = `Use a difficulty of ${roomFor} or less, or a larger dungeon.`;
  return new UsageFault(`difficulty ${size.difficulty} is too high: ${problem} ${advice}`, 'difficulty');
}

function tooCramped(size: Size, dice: Dice): UsageFault {
  const problem = `no two caves are ${LEAST_JOURNEY} steps apart in ${nameOf(size)}.`;
  for (let fewer = size.interconnectivity - 1; fewer >= 0; fewer--) {
    if (caveCounts({ ...size, interconnectivity: fewer }, dice).length < FEWEST_SUCCESSES) continue;
    const advice = `Use an interconnectivity of ${fewer} or less, or more rows and cols.`;
    return new UsageFault(`${problem} ${advice}`, 'interconnectivity');
  }
  return new UsageFault(`${problem} Use more rows or cols: 3 by 4 works.`, 'rows');
}

export function explainImpossible(size: Size, dice: Dice): UsageFault {
  const counts = caveCounts(size, dice);
  return counts.length > 0 ? tooManyMonsters(size, counts) : tooCramped(size, dice);
}
