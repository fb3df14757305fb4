import { flight } from '../../../../caves/flight.ts';
import { NO_EXITS, WAY_COUNT, beside, opens, type Cell, type Exits, type Shape } from '../../../../caves/maze.ts';
import { withinRange, type Smell } from '../../../../caves/smell.ts';
import type { Mark } from '../../content/marks.ts';
import type { Shot, Sniff, View } from '../view.ts';
import type { Era } from './facts.ts';

/**
 * What an arrow told of the unvisited place that it was last seen to enter, or of the cave beyond it. A `far-howl` came
 * from further on than that, so it says nothing of the place itself.
 */
export type Trace = 'howl' | 'far-howl' | 'slain' | 'miss';

/** A shot, followed as far as the map is known. */
export interface Arrow extends Shot {
  era: Era;
  /** Counting the place where it was last seen. */
  cavesLeft: number;
  /** Where the player stood, before it. */
  smell: Smell;
  /** That smell grew weaker with it. */
  fadedSmell: boolean;
}

/** A step adds at most this many entries to the journal: a shot, and the smell after it. */
const ENTRIES_A_STEP = 2;

/**
 * What the journal says outright, with no deduction: where the map ends, where each arrow went, and which smells a
 * kill has made old. The reasoner knows most of this, but it is many times slower, and must not show through.
 */
export class Traces {
  /** The unvisited places that a seen passage leads to. */
  readonly frontier = new Set<Cell>();
  /** The kills whose cave has not been seen, each with the places where it counts. */
  readonly unplacedKills = new Map<Arrow, Cell[]>();
  private readonly shape: Shape;
  private readonly exits = new Map<Cell, Exits>();
  /** By the unvisited place where their known flight ends. */
  private readonly waiting = new Map<Cell, Arrow[]>();
  /** By every place where they have ever counted. */
  private readonly suspects = new Map<Cell, Arrow[]>();
  private readonly smells = new Map<Cell, Smell>();
  private readonly killedIn = new Map<Cell, Era>();
  /** The wounds of monsters that may still live. */
  private readonly howls = new Map<Arrow, Cell>();
  /** For each of the latest entries: the places where it left, or took away, an arrow or a corpse. */
  private readonly touched: Cell[][] = [];
  private lastShot?: Arrow;
  private era: Era = 0;
  private wounded = 0;
  private entriesRead = 0;

  constructor(shape: Shape) {
    this.shape = shape;
  }

  catchUp(journal: View['journal']): this {
    for (; this.entriesRead < journal.length; this.entriesRead++) {
      const entry = journal[this.entriesRead]!;
      if (this.touched.push([]) > ENTRIES_A_STEP) this.touched.shift();
      if ('aim' in entry) this.noteShot(entry);
      else this.noteSniff(entry);
    }
    return this;
  }

  traceAt(cell: Cell): Trace | undefined {
    const arrows = this.waiting.get(cell);
    if (!arrows) return undefined;
    const landedHere = arrows.filter(({ cavesLeft }) => cavesLeft === 1).map(({ result }) => result);
    if (landedHere.includes('kill')) return 'slain';
    if (landedHere.includes('miss')) return 'miss';
    const howling = arrows.filter((arrow) => this.howls.has(arrow));
    if (howling.length === 0) return undefined;
    return howling.some(({ cavesLeft }) => cavesLeft === 1) ? 'howl' : 'far-howl';
  }

  /**
   * Whether a monster within a smell's range has been killed since the era when it was smelt. A kill out of sight counts
   * where its arrow was last seen, and a step further if it plainly flew on: counting wherever it might have been would
   * grey the whole map.
   */
  isOld(cell: Cell, smeltIn: Era): boolean {
    if (smeltIn === this.era) return false;
    const diedSince = (near: Cell): boolean => this.lastKillAt(near) >= smeltIn;
    return diedSince(cell) || withinRange(this.shape, this.exitsAt, cell).some((one) => diedSince(one.cell));
  }

  /** At least the places whose trace or age the last step changed. */
  latelyTouched(): Cell[] {
    return this.touched.flat();
  }

  readonly exitsAt = (cell: Cell): Exits => this.exits.get(cell) ?? NO_EXITS;

  private lastKillAt(cell: Cell): Era {
    const unplaced = this.suspects.get(cell)?.filter((kill) => this.unplacedKills.get(kill)?.includes(cell)) ?? [];
    return Math.max(this.killedIn.get(cell) ?? -1, ...unplaced.map(({ era }) => era));
  }

  private noteShot(shot: Shot): void {
    const arrow = {
      ...shot,
      era: this.era,
      cavesLeft: shot.distance,
      smell: this.smells.get(shot.at)!,
      fadedSmell: false,
    };
    this.lastShot = arrow;
    const last = this.follow(arrow);
    if (shot.result === 'wound') this.wounded++;
    if (shot.result !== 'kill') return;

    this.era++;
    this.wounded--;
    for (const [wound, cell] of this.howls) {
      const isSameMonster = cell === last && wound.cavesLeft === arrow.cavesLeft;
      if (!isSameMonster && this.wounded > 0) continue;
      this.howls.delete(wound);
      this.touch(cell);
    }
  }

  private noteSniff({ at, exits, smell, monster }: Sniff): void {
    // A smell is noted after a kill if it has changed, or if it is still strong.
    if (this.lastShot?.at === at && smell !== 'strong') this.lastShot.fadedSmell = true;
    this.lastShot = undefined;
    this.smells.set(at, smell);
    if (this.exits.has(at)) return;

    // A wall that is now seen may put a smell out of a kill's range.
    if (this.era > 0) this.touchAround(at);
    this.exits.set(at, exits);
    this.frontier.delete(at);
    for (let way = 0; way < WAY_COUNT; way++) {
      const next = beside(this.shape, at, way);
      if (opens(exits, way) && !this.exits.has(next)) this.frontier.add(next);
    }
    const arrows = this.waiting.get(at) ?? [];
    this.waiting.delete(at);
    for (const arrow of arrows) this.follow(arrow);
    // A corpse that no known flight leads to died by one of the arrows that flew into the dark.
    if (monster === 'dead' && !this.killedIn.has(at)) {
      this.killedIn.set(at, Math.max(0, ...[...this.unplacedKills.keys()].map(({ era }) => era)));
    }
  }

  /** Returns the last place of its known flight. */
  private follow(arrow: Arrow): Cell {
    const { path, end, cavesLeft } = flight(this.shape, this.exitsAt, arrow.at, arrow.aim, arrow.distance);
    const last = path.at(-1)!;
    const isNew = arrow === this.lastShot;
    const stillHowls = this.howls.delete(arrow) || (isNew && arrow.result === 'wound');
    for (const cell of this.unplacedKills.get(arrow) ?? []) this.touchAround(cell);
    this.unplacedKills.delete(arrow);
    arrow.cavesLeft = cavesLeft;
    if (end === 'unknown') {
      this.waiting.set(last, [...(this.waiting.get(last) ?? []), arrow]);
      if (stillHowls) this.howls.set(arrow, last);
      if (arrow.result === 'kill')
        this.suspect(arrow, last, cavesLeft > 1 || (path.length === 1 && arrow.smell !== 'strong'));
    } else if (arrow.result === 'kill') {
      this.killedIn.set(last, arrow.era);
      this.touchAround(last);
    }
    this.touch(last);
    return last;
  }

  private suspect(kill: Arrow, lastSeen: Cell, flewOn: boolean): void {
    const beyond = flewOn ? withinRange(this.shape, this.exitsAt, lastSeen) : [];
    const places = [
      lastSeen,
      ...beyond.filter(({ cell, steps }) => steps === 1 && !this.exits.has(cell)).map(({ cell }) => cell),
    ];
    this.unplacedKills.set(kill, places);
    for (const cell of places) {
      this.suspects.set(cell, [...(this.suspects.get(cell) ?? []), kill]);
      this.touchAround(cell);
    }
  }

  private touch(cell: Cell): void {
    this.touched.at(-1)!.push(cell);
  }

  private touchAround(centre: Cell): void {
    this.touch(centre);
    for (const { cell } of withinRange(this.shape, this.exitsAt, centre)) this.touch(cell);
  }
}

/** A game keeps one journal, and only ever adds to it. */
const byJournal = new WeakMap<View['journal'], Traces>();

export function tracesOf({ journal, options }: View): Traces {
  if (!byJournal.has(journal)) byJournal.set(journal, new Traces(options));
  return byJournal.get(journal)!.catchUp(journal);
}

/** What is written on an unvisited place. A howl is news, and so comes before a mark of a monster. */
export function noteAt(view: View, cell: Cell): Mark | Trace | undefined {
  const [mark, trace] = [view.marks[cell], tracesOf(view).traceAt(cell)];
  return mark === 'monster' && trace === 'howl' ? trace : (mark ?? trace);
}

/** Whether the map shows nothing in a place but the dark. */
export function isBlank(view: View, cell: Cell): boolean {
  if (view.revealed || cell in view.places || cell in view.marks || cell === view.daylight) return false;
  return tracesOf(view).traceAt(cell) === undefined;
}

/** Whether a visited place's smell was noticed before a kill nearby. */
export function hasOldSmell(view: View, cell: Cell): boolean {
  const { smell, slain } = view.places[cell]!;
  return smell !== 'none' && slain < view.slain && tracesOf(view).isOld(cell, slain);
}
