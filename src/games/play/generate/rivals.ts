import type { Cell } from '../../../caves/maze.ts';
import { chance, shuffle } from '../../../engine/dice.ts';
import type { Dungeon } from '../rules/view.ts';
import { COSTS, type Search } from './budget.ts';
import type { CarefulPlayer } from './careful-player.ts';
import { RECKLESS_STYLES, SHARPEST, type PlayStyle } from './play-styles.ts';

/** The share of piles that are laid out again, beyond the rivals' reach. */
const SHARE_MOVED = 0.7;
/** For each rival: the plays that find how far it gets, and those that check it once the arrows have settled. */
const SCOUTING_PLAYS = 8;
const CHECKING_PLAYS = 60;
/** A rival fails if it wins at most one play in this many. */
const PLAYS_PER_WIN = 20;

/**
 * The players who ought to lose a harder preset. Taking arrows away would starve the good player as well. But a rival
 * runs dry sooner, so the arrows are put beyond where it gets to, and only a thriftier player finds them.
 */
export class Rivals {
  private readonly dungeon: Dungeon;
  private readonly player: CarefulPlayer;
  private readonly search: Search;
  private readonly styles: PlayStyle[] = [];
  private readonly reach = new Set<Cell>();

  constructor(dungeon: Dungeon, player: CarefulPlayer, search: Search) {
    this.dungeon = dungeon;
    this.player = player;
    this.search = search;
    if (search.requirements.needsRestraint) this.styles.push(...RECKLESS_STYLES);
    if (search.requirements.needsDeduction) this.styles.push(SHARPEST);
  }

  get exist(): boolean {
    return this.styles.length > 0;
  }

  /** Moves most piles out of their reach. Returns false when they win all the same, or no room is left beyond them. */
  starve(): boolean {
    if (!this.exist) return true;
    const { arrows } = this.dungeon;
    const { dice } = this.search;
    const everywhere = arrows.map((_, cell) => cell);
    const lifted = everywhere.filter((cell) => arrows[cell]! > 0 && chance(dice, SHARE_MOVED));
    for (const cell of lifted) arrows[cell] = 0;

    const noteReach = (): void => this.player.walked().forEach((cell) => this.reach.add(cell));
    if (!this.styles.every((style) => this.fails(style, SCOUTING_PLAYS, noteReach))) return false;

    const bare = this.beyondReach(everywhere).filter((cell) => arrows[cell] === 0);
    for (const cell of shuffle(dice, bare).slice(0, lifted.length)) arrows[cell] = 1;
    return bare.length >= lifted.length;
  }

  stillFail(): boolean {
    return this.styles.every((style) => this.fails(style, CHECKING_PLAYS));
  }

  /** Those of the places where arrows can be left without helping a rival. */
  beyondReach(places: Cell[]): Cell[] {
    return this.exist ? places.filter((cell) => !this.reach.has(cell)) : places;
  }

  private fails(style: PlayStyle, plays: number, afterPlay?: () => void): boolean {
    const { player } = this;
    let wins = 0;
    for (let played = 0; played < plays; played++) {
      if (player.play(style)) wins++;
      this.search.budget.spend(COSTS.carefulPlay + player.placesReached * COSTS.placeWalked);
      if (wins > plays / PLAYS_PER_WIN) return false;
      afterPlay?.();
    }
    return true;
  }
}
