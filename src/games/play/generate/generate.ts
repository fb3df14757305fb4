// A seed becomes a dungeon in stages:
//
//   carve.ts      digs a maze (it is in src/caves)
//   layout.ts     picks its start and end
//   draw.ts       fills it with monsters, gems and arrows
//   search.ts     draws again and again, until a draw can be made fair
//   fairness.ts   has model players play one draw (trials.ts), and gives the losers arrows (resupply.ts)
//
// All of them roll the same dice, so any change to what one rolls or decides changes every later dungeon of a seed.
import { seedDice, type Dice } from '../../../engine/dice.ts';
import type { Progress, Start } from '../../../engine/game.ts';
import { PRESETS } from '../content/presets.ts';
import { TUTORIAL_PICTURE } from '../content/tutorial.ts';
import { enter } from '../rules/enter.ts';
import type { State } from '../rules/state.ts';
import type { Dungeon, Options } from '../rules/view.ts';
import { Budget, PRESET_WORK, USUAL_WORK, isLarge } from './budget.ts';
import { draw } from './draw.ts';
import { fromPicture } from './from-picture.ts';
import { findFair } from './search.ts';

/** The best that can be found: all that the preset asks, or else merely fair, or else the plain draw. */
function dungeonFor(options: Options, dice: Dice, progress: Progress): Dungeon {
  const requirements = options.preset ? PRESETS[options.preset].requirements : {};
  progress('Digging the maze', 0);
  // It comes first so that impossible settings are refused before any search.
  const plain = draw(options, requirements, dice);
  if (options.luck) return plain;

  if (requirements.endIsBarred && !isLarge(options)) {
    const ideal = findFair({ options, requirements, dice, progress, budget: new Budget(PRESET_WORK) });
    if (ideal) return ideal;
  }
  return findFair({ options, requirements: {}, dice, progress, budget: new Budget(USUAL_WORK) }) ?? plain;
}

export function generate({ seed, options }: Start<Options>, progress: Progress): State {
  const dungeon = options.tutorial
    ? fromPicture(TUTORIAL_PICTURE)
    : dungeonFor(options, seedDice(seed, 'dungeon'), progress);
  return enter(dungeon, options, seedDice(seed, 'play'));
}
