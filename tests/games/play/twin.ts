import { flight } from '../../../src/caves/flight.ts';
import { EAST, NOWHERE, NO_EXITS, SOUTH } from '../../../src/caves/maze.ts';
import { beside, isTunnel, reverse, through, type Cell } from '../../../src/caves/maze.ts';
import { smellAt } from '../../../src/caves/smell.ts';
import { below, pick, shuffle, type Dice } from '../../../src/engine/dice.ts';
import { enter } from '../../../src/games/play/rules/enter.ts';
import type { State } from '../../../src/games/play/rules/state.ts';
import type { Dungeon, Shot } from '../../../src/games/play/rules/view.ts';
import { WAYS } from '../../../src/grid/area.ts';
import type { Twin } from '../../support/secrecy.ts';

interface Stop {
  at: Cell;
  shot?: Shot;
}

/** Only what the player did is read from the states, so that no leak in them can pin a secret down. */
function stopsOf(states: State[]): Stop[] {
  return states.map(({ known }) => ({
    at: known.at,
    shot: known.lastShot ? known.journal.findLast((entry) => 'aim' in entry) : undefined,
  }));
}

/** All that the manual says is sensed, by someone who makes these stops in this dungeon. */
function sensations(dungeon: Dungeon, stops: Stop[]): string {
  const { exits, arrows, gems, lairs, end } = dungeon;
  const hits = lairs.map(() => 0);
  const healthOf = (cell: Cell) => (lairs[cell] ? 2 - hits[cell]! : undefined);
  const isAlive = (cell: Cell) => Boolean(healthOf(cell));
  const hear = ({ at, aim, distance }: Shot) => {
    const { path, end } = flight(dungeon, (cell) => exits[cell]!, at, aim, distance);
    return end === 'landed' && isAlive(path.at(-1)!) ? ++hits[path.at(-1)!]! : 0;
  };
  return JSON.stringify(
    stops.map(({ at, shot }) => [
      shot && hear(shot),
      [exits[at], arrows[at], gems[at], healthOf(at), at === end],
      smellAt(dungeon, isAlive, at),
      !isAlive(end) && WAYS.some((way) => through(dungeon, at, way) === end) && end,
    ]),
  );
}

type Change = (dungeon: Dungeon, cell: Cell, dice: Dice) => void;

const togglePassage: Change = (dungeon, cell, dice) => {
  const way = pick(dice, [EAST, SOUTH]);
  const next = beside(dungeon, cell, way);
  if (next === NOWHERE) return;
  dungeon.exits[cell]! ^= 1 << way;
  dungeon.exits[next]! ^= 1 << reverse(way);
};

const changeLoot: Change = ({ arrows, gems }, cell, dice) => {
  arrows[cell] = arrows[cell] ? 0 : 1 + below(dice, 5);
  gems[cell] = gems[cell] ? 0 : 1 + below(dice, 5);
};

const toggleMonster: Change = ({ lairs }, cell) => void (lairs[cell] = 1 - lairs[cell]!);

/** A monster that is smelt or heard cannot be taken away, but it may have been somewhere else. */
const moveMonster: Change = (dungeon, cell, dice) => {
  const { lairs } = dungeon;
  const from = pick(
    dice,
    [...lairs.keys()].filter((one) => lairs[one]),
  );
  lairs[from] = 0;
  lairs[cell] = 1;
  if (dungeon.end === from) dungeon.end = cell;
};

const moveEnd: Change = (dungeon, cell) => {
  dungeon.lairs[cell] = 1;
  dungeon.end = cell;
};

function isLawful({ exits, lairs, end }: Dungeon): boolean {
  return lairs[end] === 1 && exits.every((own, cell) => own !== NO_EXITS && !(lairs[cell] && isTunnel(own)));
}

/** Tries every change at every place, even next door to the player, and keeps those that nothing sensed gives away. */
export const twin: Twin<State> = ({ options }, states, dice) => {
  const stops = stopsOf(states);
  let { dungeon } = states[0]!;
  const sensed = sensations(dungeon, stops);
  for (const change of [togglePassage, changeLoot, moveMonster, toggleMonster, moveEnd]) {
    for (const cell of shuffle(dice, [...dungeon.exits.keys()])) {
      const changed: Dungeon = JSON.parse(JSON.stringify(dungeon));
      change(changed, cell, dice);
      if (isLawful(changed) && sensations(changed, stops) === sensed) dungeon = changed;
    }
  }
  return enter(dungeon, options, states[0]!.dice);
};
