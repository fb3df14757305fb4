// A derivation in sentences. Places are named by whoever asks: by letters on the screen, and as C4 in text.
import type { Cell } from '../../../caves/maze.ts';
import { capital, listed } from '../../../strings/prose.ts';
import { clashOf, isKnot, withLinks, type Clash, type Link } from '../bot/derive.ts';
import type { Clue } from '../rules/queries/clues.ts';
import { certain, type Facts } from '../rules/queries/facts.ts';
import type { Ground } from '../rules/queries/fields.ts';
import { sizeOf, type Caves } from '../rules/queries/masks.ts';
import { oneOf, pluralOf } from './terms.ts';

export type Namer = (cell: Cell) => string;

export class Reasons {
  private readonly ground: Ground;
  private readonly name: Namer;

  constructor(ground: Ground, name: Namer) {
    this.ground = ground;
    this.name = name;
  }

  tell(facts: Facts, links: readonly Link[]): string[] {
    return links.map((link, at) => {
      const before = withLinks(facts, links.slice(0, at));
      return isKnot(link) ? this.knot(before, link) : `${capital(this.plain(before, link))}.`;
    });
  }

  /** "the smell of 2 at C4" */
  clue({ slot, reading, place }: Clue): string {
    return `the ${this.ground.fields[slot]!.kind.sense.name} of ${reading} at ${this.name(place)}`;
  }

  private caves(caves: Caves, joiner = 'and'): string {
    return listed(this.ground.chart.cellsOf(caves).map(this.name), joiner);
  }

  /** "a pit in B2", or "pits in B2 and C3" */
  private hazards(slot: number, caves: Caves): string {
    const kind = this.ground.fields[slot]!.id;
    return `${sizeOf(caves) > 1 ? pluralOf(kind) : oneOf(kind)} in ${this.caves(caves)}`;
  }

  private plain(facts: Facts, { slot, caves, isIn, clues: [clue] }: Link): string {
    const kind = this.ground.fields[slot]!.id;
    const { source, reading } = clue!;
    if (source === 'pair')
      return `the ${pluralOf(kind)} nest ${reading} steps apart, so none is in ${this.caves(caves, 'or')}`;
    if (source === 'total' && isIn) return `the count of ${pluralOf(kind)} needs ${this.hazards(slot, caves)}`;
    if (source === 'total') return `every ${kind} is accounted for, so none is in ${this.caves(caves, 'or')}`;
    const subject = this.clue(clue!);
    // Only the caves that matter are named, and they may not be all that the clue counts.
    if (isIn) return `${subject} needs ${this.hazards(slot, caves)}`;
    const sources = certain(facts, slot) & clue!.caves;
    if (sources === 0) return `${subject} is too weak for ${oneOf(kind)} in ${this.caves(caves, 'or')}`;
    return `${subject} comes from ${this.caves(sources)}, which leaves no ${kind} in ${this.caves(caves, 'or')}`;
  }

  /** What follows from a supposition is told more briefly, since there may be several such steps. */
  private wouldFollow({ slot, caves, isIn, clues: [clue] }: Link): string {
    const kind = this.ground.fields[slot]!.id;
    const subjects = { pair: 'their distance apart', total: `the count of ${pluralOf(kind)}` };
    const subject = clue!.source === 'place' ? this.clue(clue!) : subjects[clue!.source];
    return isIn ? `${subject} needs ${this.hazards(slot, caves)}` : `${subject} rules out ${this.caves(caves)}`;
  }

  private grief({ clue, effect }: Clash): string {
    const kinds = pluralOf(this.ground.fields[clue.slot]!.id);
    if (clue.source === 'pair') return `the ${kinds} are not ${clue.reading} steps apart`;
    if (clue.source === 'total')
      return effect === 'too-many' ? `that is too many ${kinds}` : `too few caves are left for the ${kinds}`;
    return effect === 'too-many' ? `that is too much for ${this.clue(clue)}` : `${this.clue(clue)} cannot be met`;
  }

  private knot(facts: Facts, knot: Link): string {
    const kind = this.ground.fields[knot.slot]!.id;
    const cave = this.caves(knot.caves);
    const [has, lacks] = [oneOf(kind), `no ${kind}`];
    const clash = clashOf(facts, knot);
    const steps = clash.links.map((link) => this.wouldFollow(link));
    const then = [...steps, `${steps.length > 0 ? 'and ' : ''}${this.grief(clash)}`].join(', ');
    return `Suppose ${knot.isIn ? lacks : has} in ${cave}. Then ${then}. So ${cave} has ${knot.isIn ? has : lacks}.`;
  }
}
