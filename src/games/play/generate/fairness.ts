import { below, chance, pick, shuffle, type Dice } from '../../../engine/dice.ts';
import type { Progress } from '../../../engine/game.ts';
import { distances, nearest } from '../../../grid/search.ts';
import { LARGEST_PILE, LEAST_JOURNEY, PRESETS, type Temper } from '../content/presets.ts';
import { followHints } from '../rules/par.ts';
import { smellAt, through } from '../rules/queries/maze.ts';
import type { Dungeon, Options } from '../rules/state.ts';
import { CarefulPlayer, type Habits, type Outing } from './careful-player.ts';
import { draw, tryDraw } from './draw.ts';
import { playThoughtfully } from './thoughtful-player.ts';

/** Wins in a row that make a dungeon fair. A few dozen let through maps that lose one play in fifty. */
const STREAK = 1000;
/** Deduction is slow, and leaves fewer choices to get wrong. */
const PUZZLE_STREAK = 400;
/** On a large map, most plays stop with this many arrows in hand. The rest go on to the end. */
const PLENTY = 100;
const LARGE = 1000;
/** Past this many places, the end is moved nearer: following the hints across the largest map takes ten seconds. */
const LONGEST_CHECK = 50_000;
/** By this streak the arrows have mostly settled, and it is worth checking again that the rivals fail. */
const SECOND_LOOK = 40;
/** The share of piles that a scarce dungeon lays out again, beyond where the reckless get to. */
const LIFTED = 0.7;

// Work is counted, never timed, so that a seed gives the same dungeon on every machine. The unit is one place walked by
// a careful player.
const BUDGET = 25_000_000;
/** A preset's small maps are searched for much longer before it settles for one that is merely fair. */
const TEMPER_BUDGET = 60_000_000;
const COST = { draw: 20, lair: 40, far: 3, thought: 60, hint: 150 };

/** Careful players differ in how much they notice, and the dungeon must be fair to all of them. */
const DULLEST: Habits = { farSighted: false, smellsAgain: false, triggerHappy: false };
const SHARPEST: Habits = { ...DULLEST, farSighted: true, smellsAgain: true };
const CAREFUL: Habits[] = [DULLEST, { ...DULLEST, farSighted: true }, { ...DULLEST, smellsAgain: true }, SHARPEST];
const RECKLESS = [DULLEST, SHARPEST].map((habits) => ({ ...habits, triggerHappy: true }));

function isBarred(dungeon: Dungeon): boolean {
  const { exits, lairs, start, end } = dungeon;
  const ways = (cell: number, direction: number): number => (lairs[cell] ? -1 : through(dungeon, cell, direction));
  return !nearest(exits.length, start, ways, (cell) => cell === end);
}

/** Searches for a fair dungeon: plays one until it is won often enough, moving arrows to where a loser walked. */
class Search {
  private readonly options: Options;
  private readonly dice: Dice;
  private readonly progress: Progress;
  private readonly cells: number;
  private work = 0;

  constructor(options: Options, dice: Dice, progress: Progress) {
    this.options = options;
    this.dice = dice;
    this.progress = progress;
    this.cells = options.rows * options.cols;
  }

  find(temper: Temper, budget: number): Dungeon | undefined {
    // Nobody should die of their first step, so a strong smell at the start is drawn again while that comes cheap.
    let fussiness = temper.barred ? Infinity : this.cells <= LARGE ? 12 : 0;
    for (this.work = 0; this.work < budget;) {
      this.work += 200 + this.cells * COST.draw;
      const dungeon = tryDraw(this.options, temper.oddsOfMore, this.dice);
      if (!dungeon || (temper.barred && !isBarred(dungeon))) continue;
      if (smellAt(dungeon, (cell) => dungeon.lairs[cell] === 1, dungeon.start) === 'strong' && fussiness-- > 0)
        continue;
      if (this.makeFair(dungeon, temper, budget)) return { ...dungeon, fair: true };
    }
    return undefined;
  }

  private makeFair(dungeon: Dungeon, temper: Temper, budget: number, longest = LONGEST_CHECK): boolean {
    const { cells, progress } = this;
    const careful = new CarefulPlayer(dungeon, this.dice);
    if (cells > LARGE) this.work += this.options.difficulty * COST.lair;
    const needed = temper.puzzle ? PUZZLE_STREAK : STREAK;
    const fullEvery = Math.ceil(cells / LARGE);
    // The players who ought to fail. Arrows are added only beyond where they get to, so that they go on failing.
    const rivals = [...(temper.scarce ? RECKLESS : []), ...(temper.puzzle ? [SHARPEST] : [])];
    const reach = rivals.length > 0 ? this.starve(dungeon, careful, rivals) : new Uint8Array(cells);
    if (!reach) return false;

    // The others clear all that the dullest does, so what is sure for it is sure for them.
    const headStart = rivals.length === 0 && cells <= LARGE && careful.cannotLose(DULLEST) ? needed : 0;
    for (let streak = headStart, best = 0; this.work < budget;) {
      if (streak === SECOND_LOOK && !this.allFail(careful, rivals, 60)) return false;
      let outing: Outing;
      if (streak === needed || (streak === SECOND_LOOK && temper.mostSpare)) {
        const onWalk = (places: number): void => progress('Checking the hints', places / Math.min(cells, longest));
        const par = followHints(dungeon, this.options, longest, onWalk);
        if (!par.won && par.walked.length > longest) {
          this.work += par.walked.length * COST.hint;
          this.bringEndNearer(dungeon, par.walked);
          return this.makeFair(dungeon, temper, budget, Infinity);
        }
        if (par.won && par.spare > (temper.mostSpare ?? Infinity)) return false;
        if (par.won && streak === needed) return true;
        outing = par;
        this.work += par.walked.length * COST.hint;
      } else if (temper.puzzle) {
        outing = playThoughtfully(dungeon, this.dice);
        this.work += outing.walked.length * COST.thought;
      } else {
        const isFull = streak % fullEvery === 0;
        outing = careful.play(
          isFull && fullEvery > 1 ? DULLEST : CAREFUL[streak % CAREFUL.length]!,
          isFull ? undefined : PLENTY,
        );
        this.work += 10 + outing.walked.length * (cells > LARGE ? COST.far : 1);
      }
      streak = outing.won ? streak + 1 : 0;
      const beyond = (): number[] => outing.walked.filter((cell) => reach[cell] === 0);
      if (!outing.won && !this.resupply(dungeon, beyond(), outing.walked)) return false;
      best = Math.max(best, streak);
      if (streak % 25 === 0) progress('Making the dungeon fair', Math.max(best / needed, this.work / budget));
    }
    return false;
  }

  /** Makes another monster's cave the end: one that the hints reached well before the check ran out, if they did. */
  private bringEndNearer(dungeon: Dungeon, walked: number[]): void {
    const ways = (cell: number, direction: number): number => through(dungeon, cell, direction);
    const near = distances(this.cells, [dungeon.start], ways, LEAST_JOURNEY - 1);
    const lairs = walked.slice(0, walked.length * 0.8).filter((cell) => dungeon.lairs[cell] && near[cell] === -1);
    if (lairs.length > 0) dungeon.end = pick(this.dice, lairs);
  }

  /** Moves most piles out of the rivals' reach, and returns that reach. Undefined when they win all the same. */
  private starve({ arrows }: Dungeon, player: CarefulPlayer, rivals: Habits[]): Uint8Array | undefined {
    const lifted = arrows.flatMap((pile, cell) => (pile > 0 && chance(this.dice, LIFTED) ? cell : []));
    for (const cell of lifted) arrows[cell] = 0;
    const reach = new Uint8Array(this.cells);
    if (!this.allFail(player, rivals, 8, reach)) return undefined;
    const free = arrows.flatMap((pile, cell) => (pile === 0 && reach[cell] === 0 ? cell : []));
    for (const cell of shuffle(this.dice, free).slice(0, lifted.length)) arrows[cell] = 1;
    return free.length >= lifted.length ? reach : undefined;
  }

  /** Whether each way of playing wins at most one play in twenty. `reach` counts how often each place was walked. */
  private allFail(player: CarefulPlayer, ways: Habits[], plays: number, reach?: Uint8Array): boolean {
    return ways.every((habits) => {
      for (let played = 0, wins = 0; played < plays; played++) {
        const { won, walked } = player.play(habits);
        this.work += 10 + walked.length;
        if (won && ++wins > plays / 20) return false;
        if (reach) for (const cell of walked) reach[cell]!++;
      }
      return true;
    });
  }

  /** Grows piles where a loser walked, or moves one there. The number of piles never changes. */
  private resupply({ arrows }: Dungeon, places: number[], walked: number[]): boolean {
    const { dice } = this;
    if (this.cells > LARGE) this.work += places.length;
    const growing = places.filter((cell) => arrows[cell]! > 0 && arrows[cell]! < LARGEST_PILE);
    const bare = places.filter((cell) => arrows[cell] === 0);
    if (bare.length > 0 && this.cells <= LARGE && chance(dice, 0.5) && this.movePile(arrows, walked, pick(dice, bare)))
      return true;
    if (growing.length === 0) return bare.length > 0 && this.movePile(arrows, walked, pick(dice, bare));
    // A long walk that ran dry is short by more than one arrow.
    for (let left = 1 + Math.floor(walked.length / 60); left > 0; left--) {
      const [first, second] = [pick(dice, growing), pick(dice, growing)];
      const smaller = arrows[first]! <= arrows[second]! ? first : second;
      arrows[smaller] = Math.min(LARGEST_PILE, arrows[smaller]! + 1);
    }
    return true;
  }

  private movePile(arrows: number[], walked: number[], to: number): boolean {
    const reached = new Set(walked);
    const offset = below(this.dice, arrows.length);
    for (let tried = 0; tried < arrows.length; tried++, this.work++) {
      const from = (offset + tried) % arrows.length;
      if (arrows[from] === 0 || reached.has(from)) continue;
      [arrows[to], arrows[from]] = [arrows[from]!, 0];
      return true;
    }
    return false;
  }
}

/** A fair dungeon where one can be found, and otherwise the plain draw. */
export function generate(options: Options, dice: Dice, progress: Progress): Dungeon {
  const temper = options.preset ? PRESETS[options.preset].temper : {};
  progress('Digging the maze', 0);
  const plain = draw(options, temper.oddsOfMore, dice);
  if (options.luck) return plain;
  const search = new Search(options, dice, progress);
  const isPicky = temper.barred && options.rows * options.cols <= LARGE;
  return (isPicky ? search.find(temper, TEMPER_BUDGET) : undefined) ?? search.find({}, BUDGET) ?? plain;
}
