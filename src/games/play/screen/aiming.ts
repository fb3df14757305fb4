import type { Ui, Mode } from '../../../engine/controls.ts';
import type { Actor } from '../../../engine/scene.ts';
import { label } from '../../../engine/widgets.ts';
import { DIRECTIONS, isDirection, type Direction } from '../../../grid/directions.ts';
import { count } from '../../../strings/prose.ts';
import { LONGEST_SHOT } from '../content/presets.ts';
import { distanceRefusal, quiverRefusal, wallRefusal } from '../rules/apply.ts';
import { flight, isTunnel, type Flight } from '../rules/queries/maze.ts';
import { exitTo, markAt, type View } from '../rules/view.ts';

function knownFlight(view: View, direction: Direction, distance: number): Flight {
  return flight(
    view.options,
    (cell) => view.places[cell]?.exits ?? 0,
    view.at,
    DIRECTIONS.indexOf(direction),
    distance,
  );
}

/** Dots along tunnels and a number on each cave, with the one aimed at in brackets. */
function flightMarks(view: View, { path }: Flight, distance: number): Actor[] {
  let caves = 0;
  return path.flatMap((cell) => {
    const place = view.places[cell];
    const number = !place ? '?' : isTunnel(place.exits) ? undefined : ++caves;
    const isAimedAt = number === distance || (!place && caves < distance);
    const look = number === undefined ? 'flight' : isAimedAt ? `range:danger=[${number}]` : `range=${number}`;
    return cell === view.at ? [] : [markAt(view, cell, look)];
  });
}

function chooseDistance(ui: Ui<View>, direction: Direction): Mode {
  const view = ui.view();
  const farthest = knownFlight(view, direction, LONGEST_SHOT);
  let distance = 1;
  const loose = (caves: number): void => {
    ui.leave();
    ui.send(`shoot ${direction} ${caves}`);
  };
  return {
    press({ key, action }) {
      const refusal = /^\d$/.test(key) && distanceRefusal(key);
      if (refusal) ui.say(refusal.error, 'warn');
      else if (refusal === undefined) loose(Number(key));
      else if (action === 'confirm' || action === 'fire') loose(distance);
      else if (action === 'north' || action === 'east') distance = Math.min(LONGEST_SHOT, distance + 1);
      else if (action === 'south' || action === 'west') distance = Math.max(1, distance - 1);
    },
    click(x, y) {
      const cell = y * view.options.cols + x;
      const caves = [1, 2, 3, 4, 5].find((one) => knownFlight(view, direction, one).path.includes(cell));
      if (caves === distance) loose(caves);
      else distance = caves ?? distance;
    },
    overlay() {
      const { end } = knownFlight(view, direction, distance);
      const fate = { landed: 'lands on known ground', lost: 'would hit a wall', unknown: 'flies into the unknown' }[
        end
      ];
      const prompt = [
        label(`Shoot ${direction}: how many caves? `, 'accent', true),
        `At ${count(distance, 'cave')} it ${fate}.`,
      ];
      return { actors: flightMarks(view, farthest, distance), prompt: [prompt] };
    },
    keys: () => [
      [`1-${LONGEST_SHOT}`, 'shoot that far'],
      ['↑↓', 'change the distance'],
      ['Enter', `shoot ${distance}`],
    ],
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
  const view = ui.view();
  const empty = quiverRefusal(view);
  if (empty) return ui.enter(emptyHanded(ui, empty.error));
  const aim = (direction: Direction | undefined): void => {
    const wall = direction && wallRefusal(view, direction);
    if (wall) ui.say(wall.error, 'warn');
    if (wall || !direction) return;
    ui.leave();
    ui.enter(chooseDistance(ui, direction));
  };
  ui.enter({
    press: ({ action }) => aim(isDirection(action) ? action : undefined),
    click: (x, y) => aim(exitTo(view, y * view.options.cols + x)),
    overlay: () => ({ prompt: [[label('Shoot which way?', 'accent', true)]] }),
    keys: () => [['Arrows', 'choose a direction']],
  });
}
