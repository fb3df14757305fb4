import type { Line } from '../../../engine/scene.ts';
import { refuse } from '../../../engine/verdict.ts';
import type { Dialogue } from '../../../engine/words.ts';
import { capital, quoted } from '../../../strings/prose.ts';
import { GEMS, LONGEST_SHOT, type Treasure } from '../content/presets.ts';
import { exitNames } from '../rules/queries/maze.ts';
import type { PlayEvent } from '../rules/state.ts';
import { here, type View } from '../rules/view.ts';
import { SMELLS, besidesMoving, daylightLines, monsterLines, opening } from './narration.ts';
import { askItem, askMove, askShot } from './questions.ts';

const TRADITIONAL_ORDER = ['north', 'south', 'east', 'west'] as const;

function braced(counts: [name: string, amount: number][]): string {
  return `{${counts.flatMap(([name, amount]) => (amount > 0 ? `${name.toUpperCase()}=${amount}` : [])).join(', ')}}`;
}

function gems(treasure: Treasure): string {
  return braced(GEMS.map((gem) => [gem, treasure[gem]]));
}

function look(view: View): Line[] {
  const place = here(view);
  const moves = TRADITIONAL_ORDER.filter((direction) => exitNames(place.exits).includes(direction));
  return [
    [''],
    ...(place.smell === 'none' ? [] : [SMELLS[place.smell]]),
    ...monsterLines(place),
    ...daylightLines(view),
    [`Treasure Found : ${gems(place.treasure)}`],
    [`Possible Moves : [${moves.map(capital).join(', ')}]`],
    [`Cave id: ${view.at}`],
    [`Weapons Found : ${braced([['arrow', place.arrows]])}`],
  ];
}

/** The traditional dialogue, in which `s` means shoot. */
export const classic: Dialogue<View, PlayEvent> = {
  prompt: 'Move, PickUp, Shoot (M-P-S)?',
  welcome: (view) => [
    ['Welcome to the dungeon! Answer q at any time to quit.'],
    ...opening(view).filter((line) => line !== SMELLS[here(view).smell]),
  ],
  look,
  after(view, told, events) {
    if (view.outcome !== 'playing') return told;
    const news = events[0]?.type === 'moved' ? besidesMoving(events, view) : told.slice(0, 1);
    return [...news, ...look(view)];
  },
  interpret(line, view) {
    if (/^(m|move)$/.test(line)) return askMove(view, 'Which direction (N-S-E-W)?');
    if (/^(p|pick ?up)$/.test(line))
      return askItem(view, 'Which item (diamond, ruby, sapphire, emerald, arrow or all)?');
    if (/^(s|shoot)$/.test(line))
      return askShot(view, 'Which direction (N-S-E-W)?', `What distance, in caves (1-${LONGEST_SHOT})?`);
    // Whole commands work too, so that a hint can be typed as it is given.
    return /^(move|shoot|take) /.test(line)
      ? line
      : refuse('unknown-command', `${quoted(line)} is not one of the choices.`);
  },
  farewell: (view) => [
    [
      `Weapons: ${braced([
        ['bow', 1],
        ['arrow', view.quiver],
      ])}`,
    ],
    [`Treasure Collected : ${gems(view.haul)}`],
  ],
};
