/** A step on a game's ladder of difficulty. */
export interface Rank {
  /** Higher is harder. */
  height: number;
  name: string;
}

/** What a game adds to the records of a player's runs. */
export interface Records<Options, View> {
  /** Undefined for settings that are on no ladder. */
  rankOf?(options: Options): Rank | undefined;
  /**
   * What a lost run was lost to, such as "a skeleton". It gets the narration of the last step, as any release worded it,
   * and the last view unless the run was played by rules that are gone.
   */
  deathOf(told: string, view: View | undefined): string | undefined;
}

/** A game that the title screen offers every day. */
export interface Daily<Options, View> {
  /** Settings for which this differs make unrelated games of one seed. Without it, any settings give away the others. */
  puzzleOf?(options: Options): string;
  /** One line on how a run went, for a friend who has yet to play it. It must give away nothing of the map. */
  brag(view: View): string;
}
