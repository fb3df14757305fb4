// Whole runs and single floors, played without a screen, for the tests and the benchmark.
import { Hunt } from '../../../src/games/descent/generate/hunt.ts';
import { prove } from '../../../src/games/descent/generate/prove.ts';
import { killingShots, needsBentShot, needsLongShot } from '../../../src/games/descent/generate/site.ts';
import { descent } from '../../../src/games/descent/index.ts';
import type { DescentEvent } from '../../../src/games/descent/rules/events.ts';
import { groundOf } from '../../../src/games/descent/rules/queries/places.ts';
import type { State } from '../../../src/games/descent/rules/state.ts';
import type { Options, View } from '../../../src/games/descent/rules/view.ts';

export type Player = (view: View) => string[];

export function begun(seed: string, options: Partial<Options> = {}): State {
  return descent.rules.start({ seed, name: '', options: { rank: 1, vows: [], practice: null, ...options } }, () => {});
}

export function must(state: State, command: string): DescentEvent[] {
  const verdict = descent.rules.apply(state, command);
  if (!verdict.ok) throw new Error(`"${command}" was refused: ${verdict.error}`);
  return verdict.events;
}

/** The game's own bot, which is sent down whichever way is wanted. */
export function botGoing(wayAt: (depth: number) => number = () => 1): Player {
  const bot = descent.bot();
  return (view) => {
    const { command, then = [] } = bot.advise(view, undefined);
    return command.startsWith('descend') ? [`descend ${wayAt(view.floor.depth)}`] : [command, ...then];
  };
}

/** Plays to the end, or until the test holds. */
export function playOn(state: State, player: Player, isDone?: (state: State) => boolean, play = must): DescentEvent[] {
  const events: DescentEvent[] = [];
  for (let turn = 0; state.known.outcome === 'playing' && !isDone?.(state); turn++) {
    if (turn > 5000) throw new Error(`Seed ${state.seed} stalled on floor ${state.known.floor.depth}.`);
    for (const command of player(descent.view(state)))
      if (state.known.outcome === 'playing') events.push(...play(state, command));
  }
  return events;
}

/** Of a floor that has just been reached: the clues in each knot, and the shots that each beast could die of. */
export function surveyOf({ known: { floor }, secrets }: State) {
  const ground = groundOf(floor);
  const hunt = new Hunt(ground, { start: floor.at, lairs: secrets.living }, floor.vows);
  const { knots } = prove(hunt);
  const beasts = ground.fields.flatMap((field, slot) =>
    field.kind.death ? ground.chart.cellsOf(secrets.living[slot]!).map((cave) => killingShots(field, cave)) : [],
  );
  return {
    depth: floor.depth,
    knots,
    isProved: hunt.beastsLeft === 0,
    beasts: beasts.length,
    long: beasts.filter(needsLongShot).length,
    bent: beasts.filter(needsBentShot).length,
  };
}

export const leastKnotsOn = (depth: number): number => (depth === 8 ? 4 : depth >= 3 ? 2 : 0);
