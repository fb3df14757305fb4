import type { Flight } from '../../../caves/flight.ts';
import { cellAt, wayOf } from '../../../caves/maze.ts';
import { aimMarks } from '../../../caves/screen/arrow.ts';
import type { Mode, Ui } from '../../../engine/controls.ts';
import { label } from '../../../engine/widgets.ts';
import { isDirection, type Direction } from '../../../grid/directions.ts';
import { count } from '../../../strings/prose.ts';
import { LONGEST_SHOT } from '../content/limits.ts';
import { DISTANCES, distanceRefusal, quiverRefusal, wallRefusal } from '../rules/commands.ts';
import { exitTo } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';
import { courseOf } from './animation.ts';

const FATES: Readonly<Record<Flight['end'], string>> = {
  landed: 'lands on known ground',
  lost: 'would hit a wall',
  unknown: 'flies into the unknown',
};

function knownFlight(view: View, direction: Direction, distance: number): Flight {
  return courseOf(view, wayOf(direction), distance).flight;
}

function chooseDistance(ui: Ui<View>, direction: Direction): Mode {
  const view = ui.view();
  const farthest = courseOf(view, wayOf(direction), LONGEST_SHOT);
  let distance = 1;
  const loose = (caves: number): void => {
    ui.leave();
    ui.send(`shoot ${direction} ${caves}`);
  };
  const looseAtDigit = (digit: string): void => {
    const refusal = distanceRefusal(digit);
    if (refusal) ui.say(refusal.error, 'warn');
    else loose(Number(digit));
  };
  return {
    press({ key, action }) {
      if (/^\d$/.test(key)) looseAtDigit(key);
      else if (action === 'confirm' || action === 'fire') loose(distance);
      else if (action === 'north' || action === 'east') distance = Math.min(LONGEST_SHOT, distance + 1);
      else if (action === 'south' || action === 'west') distance = Math.max(1, distance - 1);
    },
    click(x, y) {
      const cell = cellAt(view.options, y, x);
      const caves = DISTANCES.find((one) => knownFlight(view, direction, one).path.includes(cell));
      if (caves === distance) loose(caves);
      else distance = caves ?? distance;
    },
    overlay() {
      const question = label(`Shoot ${direction}: how many caves? `, 'accent', true);
      const fate = `At ${count(distance, 'cave')} it ${FATES[knownFlight(view, direction, distance).end]}.`;
      return { actors: aimMarks(farthest, distance), prompt: [[question, fate]] };
    },
    keys: () => [
      [`1-${LONGEST_SHOT}`, 'shoot that far'],
      ['↑↓', 'change the distance'],
      ['Enter', `shoot ${distance}`],
    ],
  };
}

function chooseDirection(ui: Ui<View>): Mode {
  const view = ui.view();
  const aim = (direction: string | undefined): void => {
    if (!isDirection(direction)) return;
    const wall = wallRefusal(view, direction);
    if (wall) {
      ui.say(wall.error, 'warn');
    } else {
      ui.leave();
      ui.enter(chooseDistance(ui, direction));
    }
  };
  return {
    press: ({ action }) => aim(action),
    click: (x, y) => aim(exitTo(view, cellAt(view.options, y, x))),
    overlay: () => ({ prompt: [[label('Shoot which way?', 'accent', true)]] }),
    keys: () => [['Arrows', 'choose a direction']],
  };
}

/** A direction and a digit usually follow in the same breath, and must not walk the player into what they aimed at. */
function emptyHanded(ui: Ui<View>, why: string): Mode {
  let hasAimed = false;
  return {
    press({ action }) {
      if (hasAimed || !isDirection(action)) ui.leave();
      hasAimed = true;
    },
    click: () => ui.leave(),
    overlay: () => ({ prompt: [[label(why, 'warn', true)]] }),
    keys: () => [['Enter', 'go on']],
  };
}

/** Asks for a direction and then a distance. */
export function takeAim(ui: Ui<View>): void {
  ui.camera.follow();
  const empty = quiverRefusal(ui.view());
  ui.enter(empty ? emptyHanded(ui, empty.error) : chooseDirection(ui));
}
