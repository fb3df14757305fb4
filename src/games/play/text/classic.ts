import { exitNames } from '../../../caves/maze.ts';
import type { Line } from '../../../engine/scene.ts';
import { refuse } from '../../../engine/verdict.ts';
import type { Dialogue, Meaning } from '../../../engine/words.ts';
import { capital, quoted } from '../../../strings/prose.ts';
import { GEMS, type Treasure } from '../content/items.ts';
import { LONGEST_SHOT } from '../content/limits.ts';
import { quiverRefusal } from '../rules/commands.ts';
import type { PlayEvent } from '../rules/events.ts';
import { here } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';
import { daylightLines, monsterLines, smellLines } from './describe.ts';
import { besidesMoving, goalLines } from './narration.ts';
import { askDirection, askDistance, askItem } from './questions.ts';

const TRADITIONAL_ORDER = ['north', 'south', 'east', 'west'] as const;
const WHICH_WAY = 'Which direction (N-S-E-W)?';
const WHICH_ITEM = 'Which item (diamond, ruby, sapphire, emerald, arrow or all)?';
const HOW_FAR = `What distance, in caves (1-${LONGEST_SHOT})?`;

/** "{RUBY=2, EMERALD=1}", leaving out what there is none of. */
function braced(amounts: Record<string, number>): string {
  const present = Object.entries(amounts).filter(([, amount]) => amount > 0);
  return `{${present.map(([name, amount]) => `${name.toUpperCase()}=${amount}`).join(', ')}}`;
}

function gems(treasure: Treasure): string {
  return braced(Object.fromEntries(GEMS.map((gem) => [gem, treasure[gem]])));
}

function look(view: View): Line[] {
  const place = here(view);
  const moves = TRADITIONAL_ORDER.filter((direction) => exitNames(place.exits).includes(direction));
  return [
    [''],
    ...smellLines(place),
    ...monsterLines(place),
    ...daylightLines(view),
    [`Treasure Found : ${gems(place.treasure)}`],
    [`Possible Moves : [${moves.map(capital).join(', ')}]`],
    [`Cave id: ${view.at}`],
    [`Weapons Found : ${braced({ arrow: place.arrows })}`],
  ];
}

/**
 * A script is prepared without sight of the dungeon. So a direction that meets a wall is not asked for again: it goes to
 * the rules, which refuse it and return to the action prompt.
 */
function interpret(line: string, view: View): Meaning {
  if (/^(m|move)$/.test(line)) return askDirection(WHICH_WAY, (direction) => `move ${direction}`);
  if (/^(p|pick ?up)$/.test(line)) return askItem(view, WHICH_ITEM);
  if (/^(s|shoot)$/.test(line))
    return quiverRefusal(view) ?? askDirection(WHICH_WAY, (aim) => askDistance(HOW_FAR, aim));
  // Whole commands work too, so that a hint can be typed as it is given.
  if (/^(move|shoot|take) /.test(line)) return line;
  return refuse('unknown-command', `${quoted(line)} is not one of the choices.`);
}

/** The traditional dialogue, in which `s` means shoot. */
export const classic: Dialogue<View, PlayEvent> = {
  help: [
    ['m', 'move: it asks which way'],
    ['p', 'pick up: it asks what'],
    ['s', 'shoot: it asks which way and how far'],
  ],
  prompt: 'Move, PickUp, Shoot (M-P-S)?',
  welcome: (view) => [
    ['Welcome to the dungeon! Answer q at any time to quit. Asking for a hint marks the run as helped.'],
    ...goalLines(view),
  ],
  look,
  after(view, told, events) {
    if (view.outcome !== 'playing') return told;
    const news = events[0]?.type === 'moved' ? besidesMoving(events, view) : told.slice(0, 1);
    return [...news, ...look(view)];
  },
  interpret,
  farewell: (view) => [
    [`Weapons: ${braced({ bow: 1, arrow: view.quiver })}`],
    [`Treasure Collected : ${gems(view.haul)}`],
  ],
};
