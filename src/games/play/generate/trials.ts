import { cellCount, type Cell } from '../../../caves/maze.ts';
import { followHints } from '../rules/par.ts';
import type { Dungeon } from '../rules/view.ts';
import { COSTS, LARGEST_SMALL_MAP, isLarge, type Search } from './budget.ts';
import type { CarefulPlayer } from './careful-player.ts';
import { CAREFUL_STYLES, DULLEST } from './play-styles.ts';
import type { Rivals } from './rivals.ts';
import { playThoughtfully } from './thoughtful-player.ts';

/** Wins in a row that make a dungeon fair. A few dozen let through maps that lose one play in fifty. */
const STREAK = 1000;
/** Deduction is slow, and leaves fewer choices to get wrong. */
const THOUGHTFUL_STREAK = 400;
/** By this streak the arrows have mostly settled, and a dungeon that has become too easy can be dropped early. */
const SECOND_LOOK = 40;
/** On a large map, most plays count as won with this many arrows in hand. */
const PLENTY = 100;
const WINS_PER_REPORT = 25;
const PLACES_PER_REPORT = 1024;

/** How a streak ended. `walked` is the places that its last player reached, in order. */
export type StreakResult =
  { type: 'fair' | 'too-easy' | 'out-of-budget' } | { type: 'lost' | 'end-too-far'; walked: Cell[] };

/** A dungeon on trial, and who plays it. */
interface Candidate {
  dungeon: Dungeon;
  player: CarefulPlayer;
  rivals: Rivals;
  /** The most places that the hints may take to reach the end. */
  hintLimit: number;
}

/**
 * Judges a dungeon by having it played.
 * It changes nothing in the dungeon. Each kind of play gives the fault that it found, or nothing for a win.
 */
export class Trials {
  private readonly candidate: Candidate;
  private readonly search: Search;
  private readonly winsNeeded: number;
  /** One play in this many goes all the way to the end. On a small map all do. */
  private readonly fullPlayEvery: number;
  private bestStreak = 0;

  constructor(candidate: Candidate, search: Search) {
    this.candidate = candidate;
    this.search = search;
    this.winsNeeded = search.requirements.needsDeduction ? THOUGHTFUL_STREAK : STREAK;
    this.fullPlayEvery = Math.ceil(cellCount(candidate.dungeon) / LARGEST_SMALL_MAP);
  }

  /** Whether the dungeon is fair by a count of its arrows, so that nobody need play it. */
  isPlainlyFair(): boolean {
    const { dungeon, player, rivals } = this.candidate;
    const { budget } = this.search;
    if (rivals.exist || isLarge(dungeon) || budget.isSpent) return false;
    // Counting piles only saves time: it must pass no dungeon that the budget would have stopped in mid-streak.
    const dearestStreak = STREAK * (COSTS.carefulPlay + cellCount(dungeon) * COSTS.placeWalked);
    return player.cannotLose(budget.canAfford(dearestStreak));
  }

  /** Plays until a play shows a fault or enough are won. The hints go last, since they are by far the slowest. */
  playStreak(): StreakResult {
    const { budget } = this.search;
    for (let wins = 0; !budget.isSpent; wins++) {
      if (wins === this.winsNeeded) return this.checkHints() ?? { type: 'fair' };
      if (wins % WINS_PER_REPORT === 0) this.report(wins);
      const fault = wins === SECOND_LOOK ? this.takeSecondLook() : this.playModel(wins);
      if (fault) return fault;
    }
    return { type: 'out-of-budget' };
  }

  private report(wins: number): void {
    const { progress, budget } = this.search;
    this.bestStreak = Math.max(this.bestStreak, wins);
    progress('Making the dungeon fair', Math.max(this.bestStreak / this.winsNeeded, budget.shareSpent));
  }

  private takeSecondLook(): StreakResult | undefined {
    if (!this.candidate.rivals.stillFail()) return { type: 'too-easy' };
    const limitsSpareArrows = this.search.requirements.mostSpareArrows !== undefined;
    return limitsSpareArrows ? this.checkHints() : this.playModel(SECOND_LOOK);
  }

  private playModel(turn: number): StreakResult | undefined {
    return this.search.requirements.needsDeduction ? this.playThoughtful() : this.playCareful(turn);
  }

  private playCareful(turn: number): StreakResult | undefined {
    const { player } = this.candidate;
    const isSmall = this.fullPlayEvery === 1;
    const style = CAREFUL_STYLES[turn % CAREFUL_STYLES.length]!;
    let won: boolean;
    if (isSmall) won = player.play(style);
    // Full plays of a large map are few, so they go to the style that needs the most arrows.
    else if (turn % this.fullPlayEvery === 0) won = player.play(DULLEST);
    else won = player.play(style, PLENTY);

    const costPerPlace = isSmall ? COSTS.placeWalked : COSTS.placeWalkedOnLargeMap;
    this.search.budget.spend(COSTS.carefulPlay + player.placesReached * costPerPlace);
    return won ? undefined : { type: 'lost', walked: player.walked() };
  }

  private playThoughtful(): StreakResult | undefined {
    const { won, walked } = playThoughtfully(this.candidate.dungeon, this.search.dice);
    this.search.budget.spend(walked.length * COSTS.placeDeduced);
    return won ? undefined : { type: 'lost', walked };
  }

  private checkHints(): StreakResult | undefined {
    const { dungeon, hintLimit } = this.candidate;
    const { options, requirements, budget, progress } = this.search;
    const mostPlaces = Math.min(cellCount(dungeon), hintLimit);
    const { won, walked, spareArrows } = followHints(dungeon, options, (places) => {
      if (places % PLACES_PER_REPORT === 0) progress('Checking the hints', places / mostPlaces);
      return places <= hintLimit;
    });
    if (won && spareArrows > (requirements.mostSpareArrows ?? Infinity)) return { type: 'too-easy' };
    budget.spend(walked.length * COSTS.placeHinted);
    if (won) return undefined;
    return { type: walked.length > hintLimit ? 'end-too-far' : 'lost', walked };
  }
}
