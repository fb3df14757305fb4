import { below, chance, pick, type Dice } from '../../engine/dice.ts';
import type { Progress } from '../../engine/game.ts';
import { nearest } from '../../grid/search.ts';
import { LARGEST_PILE, PRESETS, type Temper } from './content.ts';
import { draw, tryDraw } from './generate.ts';
import { through } from './maze.ts';
import { followHints } from './par.ts';
import { CarefulPlayer, playThoughtfully, type Habits, type Outing } from './players.ts';
import type { Dungeon, Options } from './state.ts';

/** Wins in a row that make a dungeon fair. A few dozen let through maps that lose one play in fifty. */
const STREAK = 1000;
/** Deduction is slow, and leaves fewer choices to get wrong. */
const PUZZLE_STREAK = 400;
/** On a large map, most plays stop with this many arrows in hand. The rest go on to the end. */
const PLENTY = 100;
const LARGE = 1000;

// Work is counted, never timed, so that a seed gives the same dungeon on every machine. The unit is one place walked by
// a careful player.
const BUDGET = 14_000_000;
/** A preset's small maps are searched for much longer before it settles for one that is merely fair. */
const TEMPER_BUDGET = 150_000_000;
const COST = { draw: 8, thought: 40, hint: 60 };

/** Careful players differ in how much they notice, and the dungeon must be fair to all of them. */
const CAREFUL: Habits[] = [{}, { farSighted: true }, { smellsAgain: true }, { farSighted: true, smellsAgain: true }];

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
    for (this.work = 0; this.work < budget;) {
      this.work += 200 + this.cells * COST.draw;
      const dungeon = tryDraw(this.options, Boolean(temper.scarce), this.dice);
      if (dungeon && (!temper.barred || isBarred(dungeon)) && this.makeFair(dungeon, temper, budget))
        return { ...dungeon, fair: true };
    }
    return undefined;
  }

  private makeFair(dungeon: Dungeon, temper: Temper, budget: number): boolean {
    const { cells, progress } = this;
    const careful = new CarefulPlayer(dungeon, this.dice);
    const needed = temper.puzzle ? PUZZLE_STREAK : STREAK;
    const fullEvery = Math.ceil(cells / LARGE);
    // More arrows only help the players who ought to fail, so once they pass there is no point in going on.
    const isTight = (plays: number): boolean =>
      (!temper.scarce || this.winRate(careful, { triggerHappy: true, farSighted: true }, plays) <= 0.05) &&
      (!temper.puzzle || this.winRate(careful, CAREFUL[3]!, plays) <= 0.2);

    for (let streak = 0, best = 0; this.work < budget;) {
      if (streak === 1 && !isTight(8)) return false;
      if (streak === 30 && !isTight(100)) return false;
      let outing: Outing;
      if (streak === needed) {
        const par = followHints(dungeon, this.options, (places) =>
          progress('Checking that the hints win', places / cells),
        );
        if (par.won) return par.spare <= (temper.mostSpare ?? Infinity);
        outing = par;
        this.work += par.walked.length * COST.hint;
      } else if (temper.puzzle) {
        outing = playThoughtfully(dungeon, this.dice);
        this.work += outing.walked.length * COST.thought;
      } else {
        const plenty = streak % fullEvery === 0 ? Infinity : PLENTY;
        outing = careful.play({
          ...CAREFUL[plenty === Infinity && fullEvery > 1 ? 0 : streak % CAREFUL.length],
          plenty,
        });
        this.work += 10 + outing.walked.length;
      }
      streak = outing.won ? streak + 1 : 0;
      if (!outing.won && !this.resupply(dungeon, outing.walked)) return false;
      best = Math.max(best, streak);
      progress('Making the dungeon fair', Math.max(best / needed, this.work / budget));
    }
    return false;
  }

  private winRate(player: CarefulPlayer, habits: Habits, plays: number): number {
    let wins = 0;
    for (let played = 0; played < plays; played++) {
      const { won, walked } = player.play(habits);
      this.work += 10 + walked.length;
      if (won) wins++;
    }
    return wins / plays;
  }

  /** Grows piles where a loser walked, or moves one there. The number of piles never changes. */
  private resupply({ arrows }: Dungeon, walked: number[]): boolean {
    const { dice } = this;
    const growing = walked.filter((cell) => arrows[cell]! > 0 && arrows[cell]! < LARGEST_PILE);
    const bare = walked.filter((cell) => arrows[cell] === 0);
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
  const plain = draw(options, Boolean(temper.scarce), dice);
  if (options.luck) return plain;
  const search = new Search(options, dice, progress);
  const isPicky = temper.barred && options.rows * options.cols <= LARGE;
  return (isPicky ? search.find(temper, TEMPER_BUDGET) : undefined) ?? search.find({}, BUDGET) ?? plain;
}
