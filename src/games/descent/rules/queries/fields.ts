import type { Cell } from '../../../../caves/maze.ts';
import { NO_AREA } from '../../content/areas.ts';
import { KINDS, type Kind, type KindId } from '../../content/kinds.ts';
import type { Chart } from './chart.ts';
import { sizeOf, type Caves } from './masks.ts';
import { shotsInto, type Shot } from './shots.ts';

/** More than any count. */
export const NO_BOUND = 99;

/** What changes how clues read. */
export interface Senses {
  /** Tunnels show none. */
  isHushed: boolean;
  /** None stops at its highest reading. */
  isExact: boolean;
  seesThroughSmoke: boolean;
}

/** One kind's rules, laid over one chart. */
export class Field {
  readonly id: KindId;
  readonly kind: Kind;
  /** The caves that it could lie in, before anything is known. */
  readonly lairs: Caves;
  /** By place: the caves that its clue there speaks of, and those of them that count twice. */
  readonly heard: Caves[];
  readonly doubled: Caves[];
  /** By place: the caves from which it would hurt whoever stood there. */
  readonly threats: Caves[];
  /** These three are copied from the kind, since fields all have one shape and are quicker to read than kinds. */
  readonly smothers: boolean;
  readonly tellsSteps: boolean;
  readonly loudest: number;
  private readonly chart: Chart;
  private readonly shots: (Shot[] | undefined)[] = [];

  constructor(chart: Chart, id: KindId) {
    const { sense, reach, onlyInDeadEnds } = (this.kind = KINDS[id]);
    this.id = id;
    this.smothers = this.kind.smothers === true;
    this.tellsSteps = sense.tellsSteps === true;
    this.loudest = sense.most ?? NO_BOUND;
    this.chart = chart;
    this.lairs = onlyInDeadEnds ? chart.deadEnds : chart.setOf(chart.caves);
    this.heard = chart.places.map((cell) => chart.cavesIn(sense.area, cell));
    this.doubled = chart.places.map((cell) => chart.cavesIn(sense.doubled ?? NO_AREA, cell));
    this.threats = chart.places.map((cell) => chart.cavesIn(reach, cell) | chart.bits[cell]!);
  }

  /** Its clue at a place, were the living in these caves. */
  reading(living: Caves, cell: Cell, isExact: boolean): number {
    const near = living & this.heard[cell]!;
    if (near === 0) return 0;
    if (this.tellsSteps) return this.chart.rings[cell]!.findIndex((ring) => (ring & near) !== 0);
    const weight = sizeOf(near) + sizeOf(near & this.doubled[cell]!);
    return isExact ? weight : Math.min(this.loudest, weight);
  }

  /** The shots into a cave from where one of this kind in it could not strike back. */
  shotsAt(cave: Cell): Shot[] {
    const { chart } = this;
    const isOutOfReach = ({ from }: Shot): boolean => (this.threats[from]! & chart.bits[cave]!) === 0;
    return (this.shots[cave] ??= shotsInto(chart.maze, cave).filter(isOutOfReach));
  }
}

/** A chart with its floor's kinds. A kind's index here is its slot, which all lists by kind share. */
export interface Ground {
  chart: Chart;
  fields: Field[];
}

export function groundFor(chart: Chart, kinds: readonly KindId[]): Ground {
  return { chart, fields: kinds.map((id) => new Field(chart, id)) };
}

/** By slot. Null is a clue that cannot be read. */
export type Readings = (number | null)[];

export function readingsAt({ chart, fields }: Ground, living: readonly Caves[], cell: Cell, senses: Senses): Readings {
  if (senses.isHushed && !chart.isCave(cell)) return fields.map(() => null);
  const readings: Readings = [];
  let smoke = -1;
  for (let slot = 0; slot < fields.length; slot++) {
    const reading = fields[slot]!.reading(living[slot]!, cell, senses.isExact);
    readings.push(reading);
    if (reading > 0 && fields[slot]!.smothers) smoke = slot;
  }
  if (smoke < 0 || senses.seesThroughSmoke) return readings;
  return readings.map((reading, slot) => (slot === smoke ? reading : null));
}
